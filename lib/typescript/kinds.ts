/**
 * The vocabulary of the syntax tree: what a node is, and what it is to its parent.
 *
 * @module
 */

const STATEMENTS = [
  "Block",
  "Break",
  "ClassDeclaration",
  "Continue",
  "DoWhile",
  "Empty",
  "Enum",
  "Export",
  "ExportDefault",
  "ExportList",
  "ExpressionStatement",
  "For",
  "ForIn",
  "ForOf",
  "FunctionDeclaration",
  "If",
  "Import",
  "ImportAlias",
  "Labelled",
  "Namespace",
  "Return",
  "Switch",
  "Throw",
  "Try",
  "Variables",
  "While",
] as const;

/**
 * What only the type checker reads. `Ambient` is anything else that gives no code: an overload, what
 * follows `declare`, the hole in `[a, , b]`.
 */
const ERASED = [
  "Ambient",
  "Annotation",
  "ArrayType",
  "Interface",
  "IntersectionType",
  "LiteralType",
  "NamedType",
  "ObjectType",
  "OtherType",
  "TupleType",
  "TypeAlias",
  "TypeArguments",
  "TypeMember",
  "TypeModifier",
  "TypeParameters",
  "UnionType",
] as const;

/** What a node is. An `Identifier` is a variable; a `Name` is a field's or a label's. */
export type Kind =
  | typeof STATEMENTS[number]
  | typeof ERASED[number]
  | "Array"
  | "ArrayPattern"
  | "Arrow"
  | "Assignment"
  | "Await"
  | "Binary"
  | "Call"
  | "Case"
  | "Cast"
  | "Catch"
  | "Class"
  | "ClassBody"
  | "Computed"
  | "Conditional"
  | "Declarator"
  | "Decorator"
  | "Default"
  | "DynamicImport"
  | "EnumMember"
  | "Field"
  | "Function"
  | "Identifier"
  | "ImportMeta"
  | "Index"
  | "Keyword"
  | "Member"
  | "Method"
  | "Modifier"
  | "Name"
  | "New"
  | "NonNull"
  | "Number"
  | "Object"
  | "ObjectPattern"
  | "Parameter"
  | "Parentheses"
  | "Program"
  | "Property"
  | "Regex"
  | "Rest"
  | "Sequence"
  | "Specifier"
  | "Spread"
  | "StaticBlock"
  | "String"
  | "Tagged"
  | "Template"
  | "Unary"
  | "Update"
  | "Yield";

/** What a node is to its parent. */
export type Role =
  | "argument"
  | "attributes"
  | "body"
  | "callee"
  | "decorator"
  | "else"
  | "extends"
  | "finally"
  | "from"
  | "handler"
  | "init"
  | "item"
  | "key"
  | "left"
  | "modifier"
  | "name"
  | "object"
  | "parameter"
  | "right"
  | "test"
  | "then"
  | "type"
  | "types"
  | "update"
  | "value";

/** The kinds that leave no trace when the code runs. */
export const ERASED_KINDS: ReadonlySet<Kind> = new Set(ERASED);

/** The kinds that are statements. */
export const STATEMENT_KINDS: ReadonlySet<Kind> = new Set(STATEMENTS);
