import { t } from "../../lib/i18n";

export const tableName = (index: number) => t("tables.table", { number: index + 1 });
