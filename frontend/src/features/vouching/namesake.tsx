import { t, tx } from "../../lib/i18n";
import type { PeekPerson } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { Sheet } from "../../lib/ui/sheet";
import { nameAmong } from "../../room/names";

interface Props {
  everyone: PeekPerson[];
  namesakes: PeekPerson[];
  onPick: (member: string) => void;
  onSomeoneElse: () => void;
  onClose: () => void;
}

/** Asked of someone who types a name that the room already has. */
export function Namesake({ everyone, namesakes, onPick, onSomeoneElse, onClose }: Props) {
  return (
    <Sheet title={t("vouching.name_known")} onClose={onClose}>
      <p>{t("vouching.name_known_means")}</p>
      {namesakes.map(({ id }) => (
        <Button key={id} look="primary" name="thats-me" onClick={() => onPick(id)}>
          <span>{tx("vouching.i_am", { name: <bdi>{nameAmong(everyone, id)}</bdi> })}</span>
        </Button>
      ))}
      <Button name="someone-else" onClick={onSomeoneElse}>
        {t("vouching.someone_else")}
      </Button>
    </Sheet>
  );
}
