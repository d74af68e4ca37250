export { CallButtons } from "../call/buttons";
export { FirstCall } from "../call/first-time";
export { SofaButton } from "../call/sofa";
export { Overheard } from "../chat/overheard";
export { ChatSheet } from "../chat/sheet";
