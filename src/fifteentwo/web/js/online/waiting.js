export { openTableList as waitingGames } from "./open-tables.js";
