export * from "../widgets/rule-fields.js";
