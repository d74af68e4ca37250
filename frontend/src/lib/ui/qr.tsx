import { correction, generate } from "lean-qr/nano";

const MARGIN = 3;

export function Qr({ text, label }: { text: string; label: string }) {
  const code = generate(text, { minCorrectionLevel: correction.M });
  const lines = [...Array(code.size).keys()];
  const dots = lines.flatMap((y) => lines.map((x) => (code.get(x, y) ? `M${x} ${y}h1v1h-1z` : "")));
  const across = code.size + 2 * MARGIN;
  return (
    <svg
      class="qr"
      viewBox={`${-MARGIN} ${-MARGIN} ${across} ${across}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <path d={dots.join("")} />
    </svg>
  );
}
