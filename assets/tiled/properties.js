// Fields as Tiled's custom properties, which can only be text, numbers and flags.

var FieldProperties = class {
  /**
   * @param {TiledObject} owner
   * @param {Fields} fields
   * @param {Form} form
   */
  static set(owner, fields, form) {
    for (const name of Object.keys(fields)) {
      const value = fields[name];
      const rule = form.rules[name] || {};
      if (JsonText.isList(value) && value.length > 0 && (rule.items || {}).type === "string") {
        value.forEach((text, index) => owner.setProperty(`${name} ${index + 1}`, String(text)));
      } else {
        owner.setProperty(name, FieldProperties.propertyOf(value, rule));
      }
    }
  }

  /**
   * Properties such as `hints 1` and `hints 2` make one list.
   * @param {TiledObject} owner
   * @param {Form} form
   */
  static get(owner, form) {
    const properties = owner.resolvedProperties();
    /** @type {Fields} */
    const fields = {};
    const numberOf = (/** @type {string} */ name) => Number(name.replace(/^\D*/, "")) || 0;
    for (const name of Object.keys(properties).sort((a, b) => numberOf(a) - numberOf(b))) {
      const list = name.replace(/ \d+$/, "");
      const earlier = fields[list];
      if (list !== name) {
        fields[list] = (JsonText.isList(earlier) ? earlier : []).concat([properties[name]]);
      } else {
        fields[name] = FieldProperties.valueFrom(properties[name], form.rules[name] || {});
      }
    }
    return fields;
  }

  /**
   * Adds a property for each field that has none, with its default or a blank to fill in.
   * @param {TiledObject} owner
   * @param {Form} form
   * @param {string[]} except
   */
  static complete(owner, form, except) {
    const present = Object.keys(FieldProperties.get(owner, form)).concat(except);
    for (const name of Object.keys(form.rules).filter((field) => !present.includes(field))) {
      const rule = form.rules[name] || {};
      const value = "default" in rule ? FieldProperties.propertyOf(rule.default, rule) : "";
      owner.setProperty((rule.items || {}).type === "string" ? `${name} 1` : name, value);
    }
  }

  /**
   * In the order of the form, and without the blanks.
   * @param {Fields} fields
   * @param {Form} form
   */
  static tidy(fields, form) {
    /** @type {Fields} */
    const tidied = {};
    for (const name of Object.keys(form.rules).concat(Object.keys(fields))) {
      const value = fields[name];
      const kept = JsonText.isList(value) ? value.filter((item) => item !== "") : value;
      if (name in fields && value !== "") {
        tidied[name] = kept;
      }
    }
    return tidied;
  }

  /**
   * @param {unknown} value
   * @param {Rule} rule
   * @returns {string | number | boolean}
   */
  static propertyOf(value, rule) {
    if (typeof value === "number") {
      // Tiled takes only whole numbers in a property that began as one, unless it was computed.
      return rule.type === "integer" ? value : Number.isInteger(value) ? value + 0.5 - 0.5 : value;
    }
    if (typeof value === "boolean") {
      return value;
    }
    const plain = typeof value === "string" && FieldProperties.valueFrom(value, rule) === value;
    return plain ? value : JsonText.inline(value);
  }

  /**
   * Text is read as JSON where the field takes something else than text.
   * @param {unknown} property
   * @param {Rule} rule
   * @returns {unknown}
   */
  static valueFrom(property, rule) {
    if (typeof property !== "string" || rule.type === "string") {
      return property;
    }
    try {
      const parsed = JsonText.parse(property).value;
      const onlyAsText = LevelSchema.allows(property, rule) && !LevelSchema.allows(parsed, rule);
      return onlyAsText && !JsonText.isList(parsed) ? property : parsed;
    } catch (notJson) {
      return property;
    }
  }
};
