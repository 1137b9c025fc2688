export { TableController as Stage } from "./controller.js";
