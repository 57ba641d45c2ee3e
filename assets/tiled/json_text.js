// JSON as the game reads and writes it.

var JsonText = class {
  /**
   * Takes a byte-order mark and comments, as the game does.
   * @param {string} text
   * @returns {{ value: unknown, hadComments: boolean }}
   */
  static parse(text) {
    const stringOrComment = /("(?:[^"\\]|\\.)*")|\/\/[^\n]*|\/\*[\s\S]*?\*\//g;
    const whole = text.replace(/^\uFEFF/, "");
    const bare = whole.replace(stringOrComment, (match) => (match.startsWith('"') ? match : " "));
    return { value: /** @type {unknown} */ (JSON.parse(bare)), hadComments: bare !== whole };
  }

  /**
   * @param {unknown} value
   * @returns {value is Fields}
   */
  static isObject(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
  }

  /**
   * @param {unknown} value
   * @returns {value is unknown[]}
   */
  static isList(value) {
    return Array.isArray(value);
  }

  /**
   * On one line.
   * @param {unknown} value
   * @returns {string}
   */
  static inline(value) {
    if (JsonText.isList(value)) {
      return `[${value.map((item) => JsonText.inline(item)).join(", ")}]`;
    }
    if (JsonText.isObject(value)) {
      const member = (/** @type {string} */ name) =>
        `${JSON.stringify(name)}: ${JsonText.inline(value[name])}`;
      return `{${Object.keys(value).map(member).join(", ")}}`;
    }
    return JSON.stringify(value);
  }

  /**
   * A whole file: one field, row or thing a line.
   * @param {Fields} fields
   */
  static file(fields) {
    const lines = Object.keys(fields).map((name) => {
      const value = fields[name];
      const text =
        JsonText.isList(value) && value.length > 0
          ? `[\n${value.map((item) => `    ${JsonText.inline(item)}`).join(",\n")}\n  ]`
          : JsonText.inline(value);
      return `  ${JSON.stringify(name)}: ${text}`;
    });
    return `{\n${lines.join(",\n")}\n}\n`;
  }
};

/**
 * @param {unknown} value
 * @returns {value is [number, number]}
 */
function isPair(value) {
  return JsonText.isList(value) && value.length === 2 && value.every(Number.isFinite);
}
