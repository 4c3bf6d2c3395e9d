// The Node half of `call_in_node`: reads a job as JSON, and prints the result of each case.

import { json } from "node:stream/consumers";

const { module, name, shared, cases, language } = await json(process.stdin);
globalThis.document = { documentElement: { lang: language } };
const call = (await import(module))[name];
if (!call) throw new Error(`It exports no ${name}.`);

const results = [];
for (const values of cases) {
  try {
    results.push((await call(...shared, ...values)) ?? null);
  } catch (error) {
    results.push({ thrown: error.code ?? error.message });
  }
}
process.stdout.write(JSON.stringify(results));
