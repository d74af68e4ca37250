export { Book } from "../../features/book/book";
export { Earlier } from "../../screens/lobby/earlier";
export { Scores } from "../../screens/scores/screen";
export { RecapSheets } from "../../screens/scores/sheets";
