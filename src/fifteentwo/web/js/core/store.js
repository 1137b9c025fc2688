export {
  readStored as recall,
  readStoredOptions as recallAllowed,
  writeStored as remember,
} from "./storage.js";
