// Stand-ins for the packages that colour text. They leave it plain.

const COLOURS = 'black red green yellow blue magenta cyan white gray grey'.split(' ');
const EFFECTS = `reset bold dim italic underline inverse hidden strikethrough rainbow zebra america
  trap random`.split(/\s+/);
/** Methods of chalk that take a colour, and give a style. */
const MAKES_STYLE = /^(bg)?(hex|rgb|hsl|ansi256|keyword)$/i;

function plain(...parts) {
  const isTemplate = Array.isArray(parts[0]?.raw);
  return isTemplate ? String.raw({ raw: parts[0] }, ...parts.slice(1)) : parts.join(' ');
}

/** Every property of a style is a style, as in `chalk.red.bold('X')`. */
const style = new Proxy(plain, {
  get(target, key) {
    if (typeof key === 'symbol' || key in target) return target[key];
    if (key === 'then' || key === '__esModule') return undefined;
    return MAKES_STYLE.test(key) ? () => style : style;
  },
});

function addToStrings(names) {
  for (const name of names) {
    Object.defineProperty(String.prototype, name, {
      get() {
        return String(this);
      },
      configurable: true,
    });
  }
}

/** The package colors also gives every string such properties as `'X'.red`. */
function colors() {
  const capitalised = COLOURS.map((name) => name[0].toUpperCase() + name.slice(1));
  const variants = capitalised.flatMap((name) => [`bg${name}`, `bright${name}`, `bgBright${name}`]);
  addToStrings([...COLOURS, ...EFFECTS, ...variants]);
  plain.setTheme = (theme) => addToStrings(Object.keys(theme));
  return style;
}

const colourPackages = { chalk: () => style, colors, 'colors/safe': () => style };

module.exports = { colourPackages };
