export { asyncHandler as attempt } from "./async-handler.js";
