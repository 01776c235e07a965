// The playground's forms. Every number and every message about the input comes from the library.

import { ask } from "./library.js";

const $ = (selector) => document.querySelector(selector);
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const data = $("#explain-form").elements;
const MOST_BYTES = Number($("#sandpit").dataset.mostBytes);
const TOO_LARGE = {
  error: `That is more than the playground's ${MOST_BYTES.toLocaleString("en")} bytes. The command line takes larger tables.`,
};
let latex = "";
let latest = 0;

function show(reply) {
  $("#problem").textContent = reply.error ?? "";
  $("#working").innerHTML = reply.html ?? ""; // The library has escaped everything that was typed.
  $("#copy").hidden = !reply.html;
  $("#said").textContent = [...$("#working").querySelectorAll("h4")].find((h) => /^(Prediction|Likeliest|Verdict|Not independent|Independent)/.test(h.textContent))?.textContent ?? "";
  latex = reply.latex;
  for (const heading of $("#working").querySelectorAll("h4")) heading.setAttribute("aria-level", 2);
  for (const table of $("#working").querySelectorAll("table")) {
    const box = make("div", { className: "scrolls" });
    table.replaceWith(box);
    box.append(table);
  }
  dispatchEvent(new Event("resize"));
}

/** The reply, or null if something newer has been asked meanwhile. */
async function send(request) {
  const turn = ++latest;
  const texts = Object.values(request).filter((value) => typeof value === "string");
  const reply = texts.some((text) => new Blob([text]).size > MOST_BYTES) ? TOO_LARGE : await ask(request);
  if (turn !== latest) return null;
  show(reply);
  return reply;
}

const typed = (selector) =>
  Object.fromEntries([...document.querySelectorAll(selector)].map((field) => [field.dataset.column, field.value]));

function field({ name, kind, values }, i, value) {
  const input = make("input", { value: value ?? "", autocomplete: "off" });
  const kinds = ["category", "number", "words", "presence"].map((k) => new Option(k, k, k === kind, k === kind));
  const select = make("select", {}, ...kinds);
  input.dataset.column = select.dataset.column = name;
  input.setAttribute("list", `values-${i}`);
  select.setAttribute("aria-label", `Kind of ${name}`);
  const suggestions = make("datalist", { id: `values-${i}` }, ...values.map((v) => new Option(v)));
  return make("div", {}, make("label", {}, make("span", {}, name), input), select, suggestions);
}

let described;

async function describe(target = data.target.value, given = typed("#case input")) {
  const table = data.table.value;
  const reply = await send({ task: "describe", table, target });
  if (!reply?.columns) return false;
  described = table;
  data.target.replaceChildren(...reply.columns.map((c) => new Option(c, c, false, c === reply.target)));
  const value = (name) => (Object.hasOwn(given, name) ? given[name] : "");
  $("#case").replaceChildren(...reply.features.map((feature, i) => field(feature, i, value(feature.name))));
  $("#question").hidden = false;
  return !reply.error;
}

async function load(file) {
  if (!file) return;
  if (file.size > MOST_BYTES) return show(TOO_LARGE);
  if (/\.(xlsx?|ods|parquet)$/i.test(file.name)) return show({ error: "The playground reads text. Save the table as CSV, or paste its cells." });
  const reply = await send({ task: "decode", data: [...new Uint8Array(await file.arrayBuffer())] });
  if (reply?.text === undefined) return;
  data.table.value = reply.text;
  await describe("", {});
  if (reply.note) $("#problem").prepend(`${reply.note} `);
}

const REQUESTS = {
  async explain() {
    const isNew = described === undefined;
    if ((described !== data.table.value && !(await describe())) || isNew) return null;
    const [given, kinds] = [typed("#case input"), typed("#case select")];
    return { table: data.table.value, target: data.target.value, case: given, kinds, alpha: data.alpha.value };
  },
  bayes: (form) => ({ rows: [...form.querySelectorAll("tbody tr")].map((row) => [...row.querySelectorAll("input")].map((i) => i.value)) }),
  table: (form) => Object.fromEntries(new FormData(form)),
  sms: (form) => Object.fromEntries(new FormData(form)),
};

for (const [task, request] of Object.entries(REQUESTS)) {
  $(`#${task}-form`).addEventListener("submit", async (event) => {
    event.preventDefault();
    const fields = await request(event.target);
    if (fields) send({ task, ...fields });
  });
}

for (const button of document.querySelectorAll("[data-example]")) {
  button.addEventListener("click", async () => {
    const examples = await (await fetch(new URL("runtime/examples.json", import.meta.url))).json();
    const example = examples[button.dataset.example];
    data.table.value = example.table;
    if (await describe(example.target, example.case)) $("#explain-form").requestSubmit();
  });
}

data.target.addEventListener("change", () => describe());
data.file.addEventListener("change", () => load(data.file.files[0]));
$("#explain-form").addEventListener("dragover", (event) => event.preventDefault());
$("#explain-form").addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  load(event.dataTransfer.files[0]);
});
$("#sandpit").addEventListener("paste", (event) => {
  if (event.clipboardData.getData("text").length <= MOST_BYTES) return;
  event.preventDefault(); // Laying out that much text would itself freeze the page.
  show(TOO_LARGE);
});

$("#add-hypothesis").addEventListener("click", () => {
  const row = $("#bayes-form tbody").appendChild($("#bayes-form tbody tr").cloneNode(true));
  for (const input of row.querySelectorAll("input")) input.value = "";
  row.querySelector("input").focus();
});

$("#copy").addEventListener("click", async () => {
  await navigator.clipboard.writeText(latex);
  $("#said").textContent = "Copied as LaTeX.";
});

const tabs = [...document.querySelectorAll("#sandpit [role=tab]")];
for (const [i, tab] of tabs.entries()) {
  tab.addEventListener("click", () => {
    for (const other of tabs) {
      other.setAttribute("aria-selected", other === tab);
      other.tabIndex = other === tab ? 0 : -1;
      $(`#${other.getAttribute("aria-controls")}`).hidden = other !== tab;
    }
    latest++;
    show({});
  });
  tab.addEventListener("keydown", ({ key }) => {
    const next = tabs.at({ ArrowRight: (i + 1) % tabs.length, ArrowLeft: i - 1, Home: 0, End: -1 }[key] ?? i);
    if (next !== tab) next.focus(), next.click();
  });
}
