"""Finds what an old Chrome would not understand in a style sheet: 68, as in a TV from 2020, or 88.

A browser skips what it does not know. That is allowed where only polish is lost, as with
`accent-color`, and after a fallback: an older value, or the property with `-webkit-` before it.
"""

import re

import tinycss2


def _later(by_88, after_88):
    return {68: re.compile(f"{by_88}|{after_88}"), 88: re.compile(after_88)}


# In 68, flex containers had no gaps yet. Grids say `grid-gap`, which keeps the two apart.
_PROPERTIES = _later(
    r"gap|row-gap|column-gap|aspect-ratio|inset.*|backdrop-filter|appearance|content-visibility"
    r"|(margin|padding|border)-(inline|block).*",
    r"translate|rotate|scale|border-(start|end)-.*|mask.*"
    r"|line-clamp|field-sizing|anchor-name|position-(anchor|area)",
)
_FUNCTIONS = _later(
    r"min|max|clamp|env|(repeating-)?conic-gradient",
    r"round|mod|rem|abs|sin|cos|tan|color|color-mix|light-dark|hwb|(ok)?l(ab|ch)|image-set|linear",
)
_UNITS = re.compile(r"[dsl]v(w|h|min|max)|v[ib]|cq.*|r?lh|cap|ic")
_KEYWORDS = _later(r"anywhere|break-spaces|revert", r"clip|subgrid|revert-layer")
_SELECTORS = _later(
    r":(is|where|focus-visible|marker)\b|:not\([^)]*[ ,>+~]",
    r"&|:(has|modal|popover-open|user-invalid|dir)\b|:nth-[\w-]+\([^)]* of ",
)
# Whole rules that only add polish: the browser's own focus ring, and a tint on what is chosen.
_POLISH = re.compile(r":focus-visible|[^,]*:has\(:checked\)")
_AT_RULES = ("import", "media", "supports", "keyframes", "font-face", "page")


def too_new(source, chrome=68):
    """Each thing in the style sheet that is newer, as "line N: what"."""
    rules = tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True)
    return [f"line {node.source_line}: {fault}" for node, fault in _in_block(rules, chrome)]


def _in_block(nodes, chrome, nested=False):
    declared = {}
    for node in nodes:
        if node.type == "declaration":
            prefixed = f"-webkit-{node.lower_name.replace('-inline-', '-')}" in declared
            if _PROPERTIES[chrome].fullmatch(node.lower_name) and not prefixed:
                yield node, node.lower_name
            elif node.lower_name not in declared:
                yield from ((node, fault) for fault in _in_value(node.value, chrome))
            declared[node.lower_name] = tinycss2.serialize(node.value).strip()
            if chrome == 68 and "flex" in declared.get("display", "") and "grid-gap" in declared:
                yield node, "a gap in a flex container"
        elif node.type == "error" or nested:
            yield node, "a nested or broken rule"
        else:
            yield from _in_rule(node, chrome)


def _in_rule(rule, chrome):
    prelude = tinycss2.serialize(rule.prelude).strip()
    selector = re.sub(r"\[.*?\]", "[]", prelude)
    if rule.type == "at-rule" and _is_skipped_whole(rule, chrome):
        return
    if rule.type == "at-rule":
        if rule.lower_at_keyword not in _AT_RULES or re.search("[<>]", prelude):
            yield rule, f"@{rule.at_keyword} {prelude}"
    elif _SELECTORS[chrome].search(selector) and not _POLISH.fullmatch(prelude):
        yield rule, prelude
    inside = tinycss2.parse_blocks_contents(
        rule.content or [], skip_comments=True, skip_whitespace=True
    )
    yield from _in_block(inside, chrome, nested=rule.type == "qualified-rule")


def _is_skipped_whole(rule, chrome):
    """A block that asks for what the old browser lacks refines rules that stand without it."""
    asked = [token for part in rule.prelude for token in getattr(part, "content", [])]
    is_unsupported = rule.lower_at_keyword == "supports" and any(_in_value(asked, chrome))
    return is_unsupported or rule.lower_at_keyword == "container"


def _in_value(tokens, chrome):
    for token in tokens:
        if token.type == "function":
            if _FUNCTIONS[chrome].fullmatch(token.lower_name):
                yield f"{token.name}()"
            yield from _in_value(token.arguments, chrome)
        elif token.type == "dimension" and _UNITS.fullmatch(token.lower_unit):
            yield token.unit
        elif token.type == "ident" and _KEYWORDS[chrome].fullmatch(token.lower_value):
            yield token.value
