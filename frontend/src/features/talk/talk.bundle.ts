export { CallButtons } from "../call/buttons";
export { SofaButton } from "../call/sofa";
export { Overheard } from "../chat/overheard";
export { ChatSheet } from "../chat/sheet";
