// Pyodide, the part of the standard library that is in use, and the engine, as files to serve.
import { execFile } from "node:child_process";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import type { EngineFiles } from "../../src/features/engine/calls.ts";
import { digest } from "../digest.ts";
import { cached, PROJECT } from "./cache.ts";

const FRONTEND = join(PROJECT, "frontend");
export const PYODIDE = join(FRONTEND, "node_modules/pyodide");
const STOCK_STDLIB = join(PYODIDE, "python_stdlib.zip");
const LAYER = join(PROJECT, "layers/satti_engine");
const PACK = join(PROJECT, "tools/build/pyodide/pack.py");
const TRACE = join(PROJECT, "tools/build/pyodide/trace.py");
const REQUIREMENTS = join(PROJECT, "requirements/pyodide.txt");

export interface RuntimeFile {
  path: string;
  content: Buffer;
  brotli: Buffer;
}

type Runtime = Record<keyof EngineFiles, RuntimeFile>;

interface Python {
  command: string;
  compiles: boolean;
}

async function run(command: string, args: string[], input = ""): Promise<string> {
  // pip sets PYTHONPATH to its own packages while it builds the wheel.
  const env = { ...process.env, PYTHONPATH: undefined };
  const running = promisify(execFile)(command, args, { cwd: FRONTEND, env });
  running.child.stdin?.on("error", () => {}).end(input); // a command that failed to start reports it below
  return (await running).stdout;
}

async function findPython(): Promise<Python> {
  const wanted = process.env.SATTI_PRECOMPILE !== "0";
  for (const command of ["python3.14", join(PROJECT, ".tools/bin/python3.14"), "python3", "python"]) {
    const version = await run(command, ["--version"]).catch(() => "");
    if (version.startsWith("Python 3.")) {
      return { command, compiles: wanted && version.startsWith("Python 3.14.") };
    }
  }
  throw new Error("Building the page needs Python 3.11 or later on PATH.");
}

async function compilerEnvironment(python: string): Promise<string> {
  const interpreter = process.platform === "win32" ? "Scripts/python.exe" : "bin/python";
  const base = await run(python, ["-c", "import os, sys; print(os.path.realpath(sys.executable), end='')"]);
  const folder = await cached("compiler", [base, await readFile(REQUIREMENTS)], async (draft) => {
    await run(base, ["-m", "venv", draft]);
    const install = [
      "-m",
      "pip",
      "install",
      "--quiet",
      "--no-compile",
      "--require-hashes",
      "-r",
      REQUIREMENTS,
    ];
    await run(join(draft, interpreter), install);
  });
  return join(folder, interpreter);
}

async function engineFiles(): Promise<string[]> {
  const entries = await readdir(join(LAYER, "satti_engine"), { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith(".") && !entry.name.includes(".pyc"))
    .map((entry) => relative(LAYER, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
}

// In a process of its own, because Pyodide changes Node's globals.
const RUN_TRACE = `
  import { readFileSync } from "node:fs";
  import { loadPyodide } from "pyodide";
  const [layer, script] = process.argv.slice(1);
  const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  pyodide.mountNodeFS("/layer", layer);
  pyodide.runPython(readFileSync(script, "utf8"));
  process.stdout.write(pyodide.runPython("needed_files('/layer/satti_engine')"));
`;

async function stdlibFiles(inputs: string[]): Promise<string[]> {
  const folder = await cached("trace", [...inputs, RUN_TRACE, await readFile(TRACE)], async (draft) => {
    const names = await run(process.execPath, ["--input-type=module", "-e", RUN_TRACE, LAYER, TRACE]);
    await writeFile(join(draft, "names"), names);
  });
  return (await readFile(join(folder, "names"), "utf8")).split("\n");
}

async function withBrotli(path: string, content: Buffer): Promise<RuntimeFile> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
  const folder = await cached("brotli", [content], async (draft) =>
    writeFile(join(draft, "content"), await promisify(brotliCompress)(content, { params })),
  );
  return { path, content, brotli: await readFile(join(folder, "content")) };
}

async function pack(python: Python, name: string, source: string, version: string, files: string[]) {
  const how = python.compiles ? await readFile(REQUIREMENTS) : "source";
  const folder = await cached(name, [version, ...files, how, await readFile(PACK)], async (draft) => {
    const command = python.compiles ? await compilerEnvironment(python.command) : python.command;
    const flags = python.compiles ? ["--compile"] : [];
    await run(command, [PACK, ...flags, source, join(draft, "files.zip")], files.join("\n"));
  });
  const content = await readFile(join(folder, "files.zip"));
  return withBrotli(`assets/${name}-${digest(content)}.zip`, content);
}

async function pythonZips(warn: (message: string) => void): Promise<Pick<Runtime, "stdlib" | "engine">> {
  const python = await findPython();
  if (!python.compiles) {
    warn("Not precompiling with Python 3.14: offline play ships as trimmed source, and starts more slowly.");
  }
  const files = await engineFiles();
  const version = digest(...files, ...(await Promise.all(files.map((name) => readFile(join(LAYER, name))))));
  const stock = digest(await readFile(STOCK_STDLIB));
  const engine = await pack(python, "engine", LAYER, version, files);
  const stdlib = await pack(python, "stdlib", STOCK_STDLIB, stock, await stdlibFiles([stock, version]));
  return { stdlib, engine };
}

export async function buildRuntime(warn: (message: string) => void): Promise<Runtime> {
  // The loader finds the other two by name, so they keep their names and share a hashed folder.
  const names = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"] as const;
  const read = (name: string) => readFile(join(PYODIDE, name));
  const folder = `assets/pyodide-${digest(...(await Promise.all(names.map(read))))}`;
  const serve = async (name: string) => withBrotli(`${folder}/${name}`, await read(name));
  const [loader, glue, wasm, zips] = await Promise.all([
    serve(names[0]),
    serve(names[1]),
    serve(names[2]),
    pythonZips(warn),
  ]);
  return { loader, glue, wasm, ...zips };
}
