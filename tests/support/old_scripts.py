"""Finds the functions in a script that an old Chrome lacks: 68, as in a TV from 2020, or 88.

esbuild rewrites newer syntax for those browsers, but it adds no missing function.
"""

import re

_GLOBALS_BY_88 = """
    AggregateError BigInt ClipboardItem FinalizationRegistry WeakRef globalThis queueMicrotask
"""
_GLOBALS_AFTER_88 = "Iterator Temporal reportError structuredClone"
_MEMBERS_BY_88 = """
    DisplayNames ListFormat Locale RelativeTimeFormat Segmenter adoptedStyleSheets allSettled any
    ariaLabel flat flatMap fromEntries getAnimations matchAll replaceAll replaceChildren
    requestSubmit submitter toggleAttribute
"""
_MEMBERS_AFTER_88 = """
    at canParse checkVisibility difference findLast findLastIndex fromAsync groupBy hasOwn inert
    intersection isSubsetOf randomUUID showPicker showPopover startViewTransition throwIfAborted
    toReversed toSorted toSpliced union withResolvers
"""


def _any_of(globals_, members):
    names, after_a_dot = ("|".join(words.split()) for words in (globals_, members))
    return rf"\b({names})\b|(?<!\.)\.({after_a_dot})\b|AbortSignal\.(timeout|any|abort)"


_AFTER_88 = _any_of(_GLOBALS_AFTER_88, _MEMBERS_AFTER_88)
_MISSING = {
    68: rf"{_any_of(_GLOBALS_BY_88, _MEMBERS_BY_88)}|\)\.finished|{_AFTER_88}",
    88: _AFTER_88,
}


def too_new(built_script, chrome=68):
    """Each use of a missing function, with what stands before it."""
    return [
        built_script[max(0, use.start() - 40) : use.end()]
        for use in re.finditer(_MISSING[chrome], built_script)
    ]
