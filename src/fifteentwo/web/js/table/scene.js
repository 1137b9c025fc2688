export { advance, emptyState as emptyScene } from "./state.js";
