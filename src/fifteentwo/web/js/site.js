// What the serverless site starts with, in place of main.js.
import "./device/start.js";
import "./main.js";
