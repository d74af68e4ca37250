import type { InputHTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { excess, type TextKind } from "./text-limits";

type Props = Omit<InputHTMLAttributes<HTMLInputElement>, "value" | "onChange" | "role" | "type" | "list"> & {
  kind: TextKind;
  value: string;
  onChange: (text: string) => void;
};

/** Never cuts what is typed. Past the server's limit it says by how much, and its form is not sent. */
export function TextField({ kind, onChange, ...rest }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const count = excess(rest.value, kind);
  const problem = count ? t("common.too_long", { count }) : "";
  useLayoutEffect(() => input.current?.setCustomValidity(problem), [problem]);
  return (
    <span class="ui-counted">
      <input
        class="ui-field"
        dir="auto"
        {...rest}
        ref={input}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {problem && (
        <small class="ui-problem" role="alert">
          {problem}
        </small>
      )}
    </span>
  );
}
