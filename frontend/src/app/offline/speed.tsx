import { chooseSpeed, PACES, type Speed, speed } from "../../features/engine/speed";
import { t } from "../../lib/i18n";
import { Choice } from "../../lib/ui/choice";
import "./offline.css";

export function SpeedChoice() {
  return (
    <div class="offline-speed">
      <Choice
        legend={t("offline.speed")}
        look="choice-pills offline-speeds"
        value={speed()}
        options={(Object.keys(PACES) as Speed[]).map((each) => [each, t(`offline.speed_${each}`)])}
        onChange={chooseSpeed}
      />
    </div>
  );
}
