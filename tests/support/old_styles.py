"""Finds what Chromium 68, the browser of a TV from 2020, would not understand in a style sheet.

A browser skips what it does not know. That is allowed where only polish is lost, as with
`accent-color`, and for a value that follows a fallback for the same property.
"""

import re

import tinycss2

# Flex containers had no gaps yet. Grids say `grid-gap`, which keeps the two apart.
_PROPERTIES = re.compile(
    r"gap|row-gap|column-gap|aspect-ratio|inset.*|translate|rotate|scale|backdrop-filter|appearance"
    r"|(margin|padding|border)-(inline|block).*|border-(start|end)-.*|container.*|mask.*"
    r"|content-visibility|line-clamp|field-sizing|anchor-name|position-(anchor|area)"
)
_FUNCTIONS = re.compile(
    r"min|max|clamp|round|mod|rem|abs|sin|cos|tan|env|color|color-mix|light-dark|hwb"
    r"|(ok)?l(ab|ch)|(repeating-)?conic-gradient|image-set|linear"
)
_UNITS = re.compile(r"[dsl]v(w|h|min|max)|v[ib]|cq.*|r?lh|cap|ic")
_KEYWORDS = re.compile(r"clip|subgrid|anywhere|break-spaces|revert.*")
_SELECTORS = re.compile(
    r"&|:(is|where|has|focus-visible|modal|popover-open|user-invalid|dir|marker)\b"
    r"|:not\([^)]*[ ,>+~]|:nth-[\w-]+\([^)]* of "
)
# Whole rules that only add polish: the browser's own focus ring, and a tint on what is chosen.
_POLISH = re.compile(r":focus-visible|[^,]*:has\(:checked\)")
_AT_RULES = ("media", "supports", "keyframes", "font-face", "page")


def too_new(source):
    """Each thing in the style sheet that is newer, as "line N: what"."""
    rules = tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True)
    return [f"line {node.source_line}: {fault}" for node, fault in _in_block(rules)]


def _in_block(nodes, nested=False):
    declared = {}
    for node in nodes:
        if node.type == "declaration":
            if _PROPERTIES.fullmatch(node.lower_name):
                yield node, node.lower_name
            elif node.lower_name not in declared:
                yield from ((node, fault) for fault in _in_value(node.value))
            declared[node.lower_name] = tinycss2.serialize(node.value).strip()
            if "flex" in declared.get("display", "") and "grid-gap" in declared:
                yield node, "a gap in a flex container"
        elif node.type == "error" or nested:
            yield node, "a nested or broken rule"
        else:
            yield from _in_rule(node)


def _in_rule(rule):
    prelude = tinycss2.serialize(rule.prelude).strip()
    if rule.type == "at-rule":
        if rule.lower_at_keyword not in _AT_RULES or re.search("[<>]", prelude):
            yield rule, f"@{rule.at_keyword} {prelude}"
    elif _SELECTORS.search(re.sub(r"\[.*?\]", "[]", prelude)) and not _POLISH.fullmatch(prelude):
        yield rule, prelude
    inside = tinycss2.parse_blocks_contents(
        rule.content or [], skip_comments=True, skip_whitespace=True
    )
    yield from _in_block(inside, nested=rule.type == "qualified-rule")


def _in_value(tokens):
    for token in tokens:
        if token.type == "function":
            if _FUNCTIONS.fullmatch(token.lower_name):
                yield f"{token.name}()"
            yield from _in_value(token.arguments)
        elif token.type == "dimension" and _UNITS.fullmatch(token.lower_unit):
            yield token.unit
        elif token.type == "ident" and _KEYWORDS.fullmatch(token.lower_value):
            yield token.value
