/**
 * Which declaration each name refers to.
 *
 * @module
 */
import type { Text } from "../language.ts";
import { ParseError } from "./parser.ts";
import type { Node } from "./tree.ts";

/** A variable, a function, a class or an import. */
export interface Binding {
  readonly name: string;
  /** The node in which it can be seen. */
  readonly scope: Node;
  /** What declares it: a `Declarator`, a `Parameter`, a `Specifier`, a function… */
  readonly declarations: Node[];
  /** The identifiers that refer to it, but for those that declare it. */
  readonly uses: Node[];
}

/** The identifiers that a pattern declares. */
export function namesIn(pattern: Node): Node[] {
  if (pattern.is("Identifier")) return [pattern];
  if (pattern.is("Default")) return namesIn(pattern.get("left"));
  if (pattern.is("Property", "Rest")) return namesIn(pattern.get("value"));
  return pattern.all("item").flatMap(namesIn);
}

/** The identifiers that a statement declares. */
export function declaredBy(statement: Node): Node[] {
  if (statement.isErased) return [];
  if (statement.is("Export", "ExportDefault")) {
    const value = statement.get("value");
    return value.isStatement ? declaredBy(value) : [];
  }
  if (!statement.is("Variables", "Import")) return statement.all("name");
  const items = statement.all("item").filter((item) => !item.isErased);
  return items.flatMap((item) => namesIn(item.get("name")));
}

/** Whether a `let` in `node` stays there. A function's body shares the scope of its parameters. */
function isBlockScope(node: Node): boolean {
  if (node.is("Block")) return !node.parent!.isFunction;
  return node.is("Switch", "For", "ForIn", "ForOf") || isVarScope(node);
}

/** Whether a `var` in `node` stays there. */
function isVarScope(node: Node): boolean {
  return node.isFunction || node.is("Program", "Namespace", "StaticBlock");
}

function isVar(declaration: Node): boolean {
  return declaration.is("Declarator") && declaration.parent!.word === "var";
}

/** Where the names that `declaration` brings can be seen. */
function scopeOf(declaration: Node): Node {
  if (declaration.is("Function", "Class", "Catch")) return declaration;
  const isScope = isVar(declaration) ? isVarScope : isBlockScope;
  return declaration.ancestors().find(isScope)!;
}

/** Whether a name that `declaration` brings may be declared a second time. */
function mayRepeat(declaration: Node): boolean {
  if (declaration.is("FunctionDeclaration")) return !scopeOf(declaration).is("Program");
  return isVar(declaration) || declaration.is("Parameter");
}

/** Whether two declarations of one name make one thing, or one hides the other. */
function areCompatible(first: Node, second: Node): boolean {
  if (first.is("Function", "Class", "Specifier") || second.is("Specifier")) return true;
  if (first.is("Enum", "Namespace") || second.is("Enum", "Namespace")) return true;
  return mayRepeat(first) && mayRepeat(second);
}

/** The names of a module. */
export class Scopes {
  /** The identifiers that nothing in the module declares. */
  readonly free: Node[] = [];
  readonly #scopes = new Map<Node, Map<string, Binding>>();
  readonly #bindings = new Map<Node, Binding>();

  /** Throws a `ParseError` if a name is declared twice. */
  constructor(program: Node) {
    // All declarations come first, since a name may be used above the line that declares it.
    const nodes = program.code();
    for (const node of nodes) {
      const name = node.find("name");
      const isExported = node.is("Specifier") && node.parent!.is("ExportList");
      if (name === undefined || isExported) continue;
      for (const identifier of namesIn(name)) this.#declare(identifier, node);
    }
    for (const node of nodes) {
      if (node.is("Identifier") && !this.#bindings.has(node)) this.#resolve(node);
    }
  }

  /** What an identifier declares or refers to; nothing if it is free. */
  bindingOf(identifier: Node): Binding | undefined {
    return this.#bindings.get(identifier);
  }

  /** What is declared in `scope` itself. */
  declaredIn(scope: Node): Binding[] {
    const names = this.#scopes.get(scope);
    return names ? [...names.values()] : [];
  }

  #declare(identifier: Node, declaration: Node): void {
    const name = identifier.word;
    const scope = scopeOf(declaration);
    const names = this.#scopes.get(scope) ?? new Map<string, Binding>();
    const binding = names.get(name) ?? { name, scope, declarations: [], uses: [] };
    const earlier = binding.declarations.at(-1);
    if (earlier && !areCompatible(earlier, declaration)) {
      const reason: Text = [
        `\`${name}\` is already declared, at line ${earlier.line}`,
        `\`${name}\` est déjà déclaré, à la ligne ${earlier.line}`,
      ];
      throw new ParseError(reason, identifier.source, identifier.start);
    }
    binding.declarations.push(declaration);
    names.set(name, binding);
    this.#scopes.set(scope, names);
    this.#bindings.set(identifier, binding);
  }

  #resolve(identifier: Node): void {
    let inner = identifier;
    for (const scope of identifier.ancestors()) {
      const binding = this.#scopes.get(scope)?.get(identifier.word);
      if (binding && isVisible(binding, inner)) {
        binding.uses.push(identifier);
        this.#bindings.set(identifier, binding);
        return;
      }
      inner = scope;
    }
    this.free.push(identifier);
  }
}

/** Whether a binding can be seen from `part`, a child of its scope. */
function isVisible({ scope, declarations }: Binding, part: Node): boolean {
  // The `x` of `switch (x)` is outside the braces.
  if (scope.is("Switch")) return part.role !== "value";
  if (!scope.isFunction || part.role === "body") return true;
  // A default value sees the parameters and the function's own name, but not its variables.
  return part.role === "parameter" && declarations[0].is("Parameter", "Function");
}
