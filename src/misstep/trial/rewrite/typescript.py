"""Taking the types out of TypeScript, and turning imports and exports into what a function's body may hold."""

from collections.abc import Callable

from tree_sitter import Node

from misstep.trial.rewrite.tree import joined, text, walk

_TYPES = {
    "type_annotation", "type_parameters", "type_arguments", "interface_declaration", "type_alias_declaration",
    "accessibility_modifier", "override_modifier", "implements_clause", "ambient_declaration", "function_signature",
    "method_signature", "abstract_method_signature", "index_signature", "type_predicate_annotation", "decorator",
    "asserts_annotation", "hash_bang_line", "readonly", "abstract", "declare",
}  # fmt: skip
_MARKED = {"optional_parameter", "public_field_definition", "method_definition", "variable_declarator"}
_DECLARED = ("identifier", "type_identifier", "shorthand_property_identifier_pattern")

Render = Callable[[Node], str]


def plain(node: Node, render: Render) -> str | None:
    """The node as plain JavaScript, or None if it is that already."""
    parent = node.parent or node
    if node.type in _TYPES or (node.type in ("?", "!") and parent.type in _MARKED):
        return ""
    match node.type:
        case "comment":  # at the end of a node it would swallow what is put after that
            return "\n" if "\n" in text(node) else ""
        case "as_expression" | "satisfies_expression" | "non_null_expression":
            return render(node.named_children[0])
        case "type_assertion":
            return render(node.named_children[-1])
        case "enum_declaration":
            return f"var {text(node.child_by_field_name('name'))} = $t.named('');"
        case "jsx_element" | "jsx_self_closing_element":
            inner = [
                part.named_children[0] for part in walk(node) if part.type == "jsx_expression" and part.named_children
            ]
            return f"[{', '.join(render(part) for part in inner if part.type != 'comment' and _owner(part) == node)}]"
        case "import_statement":
            return _import(node)
        case "export_statement":
            return _export(node, render)
        case "meta_property" if text(node) == "import.meta":
            return "$m.meta"
        case "import" if node.is_named:
            return "(async (name) => { const it = $m.load(name); return it.default ? it : { ...it, default: it }; })"
    return None


def _owner(part: Node) -> Node | None:
    """The outermost element around an expression, with no other expression between them."""
    found, above = None, part.parent and part.parent.parent
    while above and above.type.startswith("jsx_") and above.type != "jsx_expression":
        found, above = above, above.parent
    return found


def _import(node: Node) -> str:
    source = f"$m.load({text(node.child_by_field_name('source'))})"
    clause = next((part for part in node.named_children if part.type == "import_clause"), None)
    if any(part.type == "type" for part in node.children):
        return ""
    lines = [] if clause else [f"{source};"]
    for part in clause.named_children if clause else ():
        if part.type == "identifier":
            lines.append(f"var {text(part)} = ((it) => it.default ?? it)({source});")
        elif part.type == "namespace_import":
            lines.append(f"var {text(part.named_children[0])} = {source};")
        else:
            pairs = [_pair(item) for item in part.named_children if item.type == "import_specifier"]
            lines.append(f"var {{{', '.join(f'{name}: {alias}' for name, alias in pairs)}}} = {source};")
    return " ".join(lines)


def _pair(specifier: Node) -> tuple[str, str]:
    name = text(specifier.child_by_field_name("name"))
    return name, text(specifier.child_by_field_name("alias")) or name


def _export(node: Node, render: Render) -> str:
    is_default = any(part.type == "default" for part in node.children)
    if declaration := node.child_by_field_name("declaration"):
        holders = [declaration, *(part for part in declaration.named_children if part.type == "variable_declarator")]
        roots = [] if declaration.type in _TYPES else [holder.child_by_field_name("name") for holder in holders]
        names = [text(part) for root in roots if root for part in walk(root) if part.type in _DECLARED]
        exports = "".join(f" $m.module.exports.{'default' if is_default else name} = {name};" for name in names)
        return f"{render(declaration)};{exports}"
    if value := node.child_by_field_name("value"):
        return f"$m.module.exports.default = {render(value)};"
    if source := node.child_by_field_name("source"):
        return f"Object.assign($m.module.exports, $m.load({text(source)}));"
    pairs = [_pair(part) for part in walk(node) if part.type == "export_specifier"]
    return " ".join(f"try {{ $m.module.exports.{alias} = {name}; }} catch {{}}" for name, alias in pairs)


def rendered(node: Node, render: Render) -> str:
    """The node as plain JavaScript, with its children as `render` gives them."""
    done = plain(node, render)
    return joined(node, render) if done is None else done
