export { addMultiplayer as company } from "./multiplayer.js";
