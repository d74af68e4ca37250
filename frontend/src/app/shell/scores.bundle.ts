export { Book } from "../../features/book/book";
export { CarryOn } from "../../features/evening/last-time";
export { Earlier } from "../../screens/lobby/earlier";
export { Scores } from "../../screens/scores/screen";
export { RecapSheets } from "../../screens/scores/sheets";
export { Practice } from "./practice";
