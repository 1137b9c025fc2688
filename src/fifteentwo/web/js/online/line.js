export { showConnection as showLine } from "../core/connection-notice.js";
