"""The words that point to a kind, with their points. Each also stands for its inflections."""

from portfolio_gen.model.fields import Kind

Table = dict[Kind, dict[int, str]]

# The first word says what the author did. These points add to those of IN_TITLE.
FIRST_WORD: Table = {
    "feature": {
        4: """add, implement, introduce, support, allow, expose, new, initial, provide, offer,
            let, teach, port, integrate""",
        3: "enable, create, extend, accept, show, display, start, enhance, can, now",
        1: "make, export, generate, continue",
    },
    "fix": {
        4: "correct, repair, mend, prevent, guard, ensure, make sure, work around, harden, plug",
        3: """avoid, handle, resolve, don't, do not, dont, never, stop, restore, preserve,
            respect, honor, honour, catch, escape, check, skip, ignore, keep, only, always, reset,
            clamp, protect, reject, sanitize, account for, fall back, close, clear, tolerate,
            address""",
        1: "set, pass, include, return, apply, validate, disable, initialize, throw, wait, retry",
    },
    "refactor": {
        4: """remove, move, extract, split, delete, drop, rework, rewrite, inline, unify, reuse,
            consolidate, get rid of, factor, reorder, stop using, deduplicate, dedupe, modernize,
            clean""",
        2: "replace, convert, migrate, switch, merge, use, eliminate, prefer, separate",
        1: "change",
    },
    "perf": {3: "cache, parallelize, vectorize, accelerate, tune, precompute", 1: "reduce"},
    "test": {3: "test, cover, benchmark", 1: "verify"},
    "docs": {5: "document, clarify, explain, describe, mention, reword"},
    "build": {5: "bump, upgrade, pin, downgrade"},
    "chore": {4: "format, prepare", 2: "release, deprecate, sync"},
    "other": {2: "update, tweak, adjust, minor, improve"},
}

IN_TITLE: Table = {
    "feature": {
        3: "support, ability, feature, implement, introduce, pluggable, configurable, customizable",
        2: """add, allow, new, option, implementation, possibility, expose, customize, initial,
            can now, now possible""",
        1: """api, command, flag, custom, optional, mode, now, parameter, prop, setting,
            experimental""",
    },
    "fix": {
        7: "fix, bugfix, hotfix, add missing",
        5: """bug, crash, segfault, regression, leak, deadlock, race, npe, oom, hang, broken,
            broke, incorrect, incorrectly, wrong, wrongly, corrupt, corruption, workaround,
            overflow, underflow, infinite loop, off by one, out of bounds, use after free, null
            pointer, double free, vulnerability, cve, xss, stuck, uninitialized""",
        4: """correctly, properly, fail, doesn't, does not, cannot, can't, isn't, is not, are not,
            not work, unable, won't, problem, mismatch, accidentally, unexpected, panic""",
        2: """failure, error, exception, missing, invalid, null, nil, undefined, bad, correct,
            proper, should, not, don't, issue, prevent, inconsistent, edge case, corner case,
            empty, lost, even, too, handling, to avoid""",
        1: "when, if, after, before, case, avoid, handle, check, no, only, timeout",
    },
    "perf": {
        7: "speed up, speedup, optimize, optimise, optimization, optimisation, faster",
        5: """performance, perf, speed, memory usage, memory footprint, fast path, efficient,
            efficiently, overhead, throughput""",
        3: "slow, latency, allocation, costly, expensive, lazily, tuning",
    },
    "refactor": {
        7: """refactor, cleanup, clean up, tidy, simplify, simplification, restructure,
            reorganize, reorganise, dead code, no functional change""",
        5: "rename, type annotation, unused, polish, readability, duplication, obsolete, cosmetic",
        3: "unnecessary, unneeded, redundant, useless, not needed, no longer used, type hint",
        1: "remove, move, code, internal, helper, common, instead, better, improvement, minor",
    },
    "test": {
        9: "add test, regression test",
        7: "test, testcase, unittest, coverage",
        3: "testing, flaky, benchmark, e2e",
    },
    "docs": {
        9: """typo, spelling, misspell, grammar, javadoc, docstring, doxygen, jsdoc, godoc,
            rustdoc, add comment, fix comment, fix doc, fix docs, fix documentation, fix readme""",
        7: "docs, doc, documentation, readme, wording",
        3: "comment, changelog, release notes",
    },
    "build": {3: "cmake, makefile, gradle, maven, pom, upgrade, bump", 2: "deps, dependency"},
    "ci": {4: "ci, travis, github actions, jenkins"},
    "chore": {
        9: """whitespace fix, fix whitespace, fix indentation, fix formatting, fix format, fix
            style, fix warning, fix lint, fix mypy, fix flake8, fix clippy, compiler warning, code
            style, coding style, codestyle, lint, linter, reformat, clang format, clang tidy,
            checkstyle, findbugs, clippy, gofmt, rustfmt, flake8, mypy, copyright, license header,
            bump version, version bump, review comment""",
        3: "formatting, logging, debug, warning, todo, nit",
    },
}

# Bodies are long and mention everything, so they only tip a close decision.
IN_BODY: Table = {
    "feature": {
        1: """this adds, add support, adds support, introduce, new option, feature, allow, teach,
            can now, ability""",
    },
    "fix": {
        2: """fix, bug, crash, segfault, regression, leak, deadlock, incorrect, incorrectly,
            broken, reported by""",
        1: "fail, wrong, error, cause, correctly, problem, exception",
    },
    "perf": {2: "faster, speedup, speed up"},
    "refactor": {
        2: "refactor, cleanup, no functional change, no behavior change, simplify, readability",
    },
}
