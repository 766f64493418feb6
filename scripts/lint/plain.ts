/**
 * The project's own rules for `deno lint`: one idea a statement.
 *
 * A line that has to stay dense, because a profile says so, carries
 * `// deno-lint-ignore plain/RULE -- the reason`.
 *
 * @module
 */

type Node = Deno.lint.Node;
type Report = (node: Node) => void;

/** Learners write as they like: these rules are for the project's own code. */
const LEARNERS_FILE = /[\\/]tests[\\/]exercises[\\/](?!exercises\.test\.ts$)/;

const COMPARISONS = new Set(["<", "<=", ">", ">=", "===", "!==", "==", "!=", "in", "instanceof"]);

/** The names that this project gives to functions and fields that answer yes or no. */
const QUESTION = /^#?((is|has|can)([A-Z]|$)|includes$|test$|some$|every$|(starts|ends)With$)/;

/** A rule whose every report has the same message. */
function rule(message: string, visit: (report: Report) => Deno.lint.LintVisitor): Deno.lint.Rule {
  return {
    create(context) {
      if (LEARNERS_FILE.test(context.filename)) return {};
      return visit((node) => context.report({ node, message }));
    },
  };
}

/** Whether `node` is there for its effect alone: nothing uses its value. */
function standsAlone(node: Deno.lint.Expression): boolean {
  const { parent } = node;
  if (parent.type === "ExpressionStatement") return true;
  return parent.type === "ForStatement" && parent.test !== node;
}

/** Whether `node` is a boolean, as far as its syntax and its name can tell. */
function looksBoolean(node: Node): boolean {
  switch (node.type) {
    case "BinaryExpression":
      return COMPARISONS.has(node.operator);
    case "UnaryExpression":
      return node.operator === "!";
    case "LogicalExpression":
      return looksBoolean(node.right);
    case "CallExpression":
      return looksBoolean(node.callee);
    case "MemberExpression":
      return !node.computed && looksBoolean(node.property);
    case "Identifier":
    case "PrivateIdentifier":
      return QUESTION.test(node.name);
    default:
      return false;
  }
}

const plugin: Deno.lint.Plugin = {
  name: "plain",
  rules: {
    "one-variable": rule("Declare one variable a statement.", (report) => ({
      VariableDeclaration(node) {
        if (node.declarations.length > 1) report(node);
      },
      // `const [a, b] = [1, 2]` is the same thing in disguise.
      VariableDeclarator(node) {
        if (node.id.type === "ArrayPattern" && node.init?.type === "ArrayExpression") report(node);
      },
    })),

    "no-comma-operator": rule("Give each of these expressions a statement.", (report) => ({
      SequenceExpression: report,
    })),

    "no-hidden-write": rule("Change the variable in a statement of its own.", (report) => ({
      AssignmentExpression(node) {
        if (!standsAlone(node)) report(node);
      },
      UpdateExpression(node) {
        if (!standsAlone(node)) report(node);
      },
    })),

    "no-hidden-if": rule("This is an `if`: write it as one.", (report) => ({
      "ExpressionStatement > LogicalExpression": report,
      "ExpressionStatement > ConditionalExpression": report,
    })),

    "no-nested-choice": rule("Use `if`, or a table, for more than two cases.", (report) => ({
      "ConditionalExpression > ConditionalExpression": report,
    })),

    "no-boolean-number": rule("Say which number each case stands for.", (report) => ({
      UnaryExpression(node) {
        const converts = node.operator === "+" || node.operator === "-";
        if (converts && looksBoolean(node.argument)) report(node);
      },
      "CallExpression[callee.name='Number']"(node: Deno.lint.CallExpression) {
        if (node.arguments.some(looksBoolean)) report(node);
      },
    })),
  },
};

export default plugin;
