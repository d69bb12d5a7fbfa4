// Lint rules that hold the pages to the oldest browsers that a table has, by MDN's data.

import { createRequire } from "node:module";

/** @type {import("@mdn/browser-compat-data").CompatData} */
const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Chromium 94 is in TVs sold in 2023. The phone app needs 97, for its content policy and not for its scripts. */
const oldest = { chrome: 94, safari_ios: 15.4 };

/**
 * Reports a feature that one of them lacks.
 * @param {import("eslint").Rule.RuleContext} context
 * @param {any} node
 * @param {string} name
 * @param {any} feature
 */
function demand(context, node, name, feature) {
  for (const [browser, version] of Object.entries(oldest)) {
    const support = [feature?.__compat?.support[browser] ?? []]
      .flat()
      .filter((s) => !s.prefix && !s.flags && !s.alternative_name);
    const since = (/** @type {any} */ s) => parseFloat(String(s.version_added).replace("≤", ""));
    if (feature?.__compat && !support.some((s) => since(s) <= version))
      context.report({ node, message: `${browser} ${version} lacks ${name}.` });
  }
}

/** @type {import("eslint").Rule.RuleModule} */
const script = {
  create(context) {
    const { getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    const known = (/** @type {string} */ name) =>
      /** @type {any} */ (mdn.api[name] ?? mdn.javascript.builtins[name]);
    const isBrowsers = (/** @type {any} */ declaration) =>
      /\/typescript\/lib\//.test(declaration.getSourceFile().fileName);
    /**
     * @param {any} node
     * @param {any} owner the type that it is a member of
     */
    function member(node, owner) {
      const type = owner?.getNonNullableType();
      for (const declaration of (
        type?.getApparentProperties().find((/** @type {any} */ p) => p.name === node.name)
          ?.declarations ?? []
      ).filter(isBrowsers)) {
        // A static member's parent is the type of a variable, and a mixin is listed under what it is mixed into.
        const declarer = (
          declaration.parent.name ?? declaration.parent.parent?.name
        )?.text?.replace(/^Readonly|Constructor$/, "");
        const owners = [declarer, type.symbol?.name, "Element"].map(known);
        return demand(
          context,
          node,
          node.name,
          owners.map((api) => api?.[node.name] ?? api?.[`${node.name}_static`]).find(Boolean),
        );
      }
    }
    const checker = context.sourceCode.parserServices.program.getTypeChecker();
    return {
      MemberExpression: (node) =>
        node.computed || member(node.property, getTypeAtLocation(node.object)),
      "ObjectExpression > Property"(/** @type {any} */ node) {
        const literal = context.sourceCode.parserServices.esTreeNodeToTSNodeMap.get(node.parent);
        const expected = checker.getContextualType(literal)?.getNonNullableType();
        member(node.key, expected?.aliasTypeArguments?.[0] ?? expected); // through Partial
      },
      Program() {
        const scope = context.sourceCode.scopeManager.globalScope;
        for (const { identifier } of [
          ...(scope?.through ?? []),
          ...(scope?.variables.flatMap((v) => v.references) ?? []),
        ]) {
          if (getSymbolAtLocation(identifier))
            demand(
              context,
              identifier,
              identifier.name,
              known(identifier.name) ?? known("Window")[identifier.name],
            );
        }
      },
    };
  },
};

/** @type {import("eslint").Rule.RuleModule} */
const style = {
  create(context) {
    const css = /** @type {any} */ (mdn.css);
    /** @param {(node: any) => [string, any]} find */
    const check = (find) => (/** @type {any} */ node) => demand(context, node, ...find(node));
    const viewport = { d: "dynamic", l: "large", s: "small" };
    const unit = (/** @type {string} */ name) =>
      /^[dls]v/.test(name)
        ? `viewport_percentage_units_${viewport[/** @type {"d"} */ (name[0])]}`
        : name;
    const selector = check(({ name }) => [
      `:${name}`,
      name.startsWith("-") ? undefined : css.selectors[name],
    ]);
    return {
      Declaration: check(({ property }) => [property, css.properties[property]]),
      Dimension: check((node) => [node.unit, css.types.length[unit(node.unit)]]),
      Function: check(({ name }) => [`${name}()`, css.types[name] ?? css.types.color[name]]),
      Atrule: check(({ name }) => [`@${name}`, css["at-rules"][name]]),
      PseudoClassSelector: selector,
      PseudoElementSelector: selector,
    };
  },
};

export default { rules: { script, style } };
