import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { MAX_TITLE } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { confirm } from "../../lib/ui/confirm";
import { TextField } from "../../lib/ui/text-field";
import { toast } from "../../lib/ui/toast";
import { act, problemText } from "../../room/act";
import type { RoomProps } from "../../room/slots";
import { TooNew } from "./browsers";

/** What only the owner can do: name the room, and erase it. */
export function Owning({ session, state, onDone }: RoomProps & { onDone: () => void }) {
  const [title, setTitle] = useState(state.title ?? "");
  const [problem, setProblem] = useState("");

  async function rename(event: SubmitEvent) {
    event.preventDefault();
    const reply = await session.send({ action: "rename", title });
    if (reply.type === "error") {
      const typed = reply.code === "bad_request" || reply.code === "too_large";
      return setProblem(typed ? t("menu.bad_title", { most: MAX_TITLE }) : problemText(reply.code));
    }
    toast(t("menu.renamed"));
    onDone();
  }

  async function erase() {
    if (
      await confirm({ title: t("menu.erase_ask"), text: t("menu.erase_means"), yes: t("menu.erase_yes") })
    ) {
      await act(session, { action: "erase" });
    }
  }

  return (
    <>
      <form class="ui-stack" onSubmit={rename}>
        <label>
          <b>{t("menu.room_name")}</b>
          <TextField kind="title" name="title" required value={title} onChange={setTitle} />
        </label>
        {problem && (
          <p class="ui-problem" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" class="button primary" name="rename">
          {t("menu.rename")}
        </button>
      </form>
      <div class="ui-stack menu-parted">
        {state.browsers?.new_until ? (
          <TooNew until={state.browsers.new_until} />
        ) : (
          <Button name="erase" onClick={erase}>
            {t("menu.erase")}
          </Button>
        )}
      </div>
    </>
  );
}
