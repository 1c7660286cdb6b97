// Shows values much as Node does. Numbers, strings and truth values, which can be answers, are exact.

export function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return `'${value.replaceAll("\n", "\\n")}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error || value instanceof RegExp || value instanceof Date) return value.toString();
  if (value instanceof Promise) return "Promise {}";
  if (depth > 2) return Array.isArray(value) ? "[Array]" : "[Object]";

  const show = (item: unknown) => inspect(item, depth + 1);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return list("[", value as unknown[], show, "]");
  if (value instanceof Set) return list(`Set(${value.size}) {`, [...value], show, "}");
  if (value instanceof Map) return list(`Map(${value.size}) {`, [...value], ([key, item]) => `${show(key)} => ${show(item)}`, "}");
  return list("{", Object.entries(value), ([key, item]) => `${key}: ${show(item)}`, "}");
}

function list<T>(open: string, items: T[], show: (item: T) => string, close: string): string {
  const most = 100;
  const parts = Array.from(items.slice(0, most), show);
  if (items.length > most) parts.push(`... ${items.length - most} more items`);
  return parts.length > 0 ? `${open} ${parts.join(", ")} ${close}` : open + close;
}

const plain = (value: unknown) => (typeof value === "string" ? value : inspect(value));

/** What console.log prints, without the line's end. */
export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(plain).join(" ");
  const filled = first.replace(/%[sdifjoO%]/g, (verb) => {
    if (verb === "%%") return "%";
    if (rest.length === 0) return verb;
    const value = rest.shift();
    if (verb === "%j") return JSON.stringify(value);
    if (!"dif".includes(verb.charAt(1)) || typeof value === "bigint") return plain(value);
    return inspect(verb === "%i" ? Math.trunc(Number(value)) : Number(value));
  });
  return [filled, ...rest.map(plain)].join(" ");
}
