"""File names and the languages that they stand for: Linguist's, with our exceptions."""

from portfolio_gen.history.classify.linguist import LINGUIST
from portfolio_gen.history.classify.words import listed, names

# Linguist lacks these endings, reads the file to decide, or names the language otherwise.
_OUR_ENDINGS = {
    "Apex": "trigger",
    "Assembly": "asm s ptx",
    "C#": "cs cshtml razor",
    "C++": "hh",
    "Common Lisp": "lisp",
    "D": "d",
    "Elixir": "ex heex eex",
    "F#": "fs",
    "Fortran": "f for",
    "GDScript": "gd",
    "GLSL": "frag comp",
    "GraphQL": "graphql gql graphqls",
    "Groovy": "gradle",
    "HTML": "html ejs hbs haml pug njk twig liquid jsp",
    "Lean": "lean",
    "Lex": "l",
    "Lua": "luau",
    "M4": "m4 ac",
    "Makefile": "am",
    "Mojo": "mojo",
    "Nushell": "nu",
    "Objective-C++": "mm",
    "OCaml": "ml",
    "Odin": "odin",
    "OpenCL": "cl opencl",
    "Perl": "pl pm",
    "PHP": "php phtml",
    "Protocol Buffers": "proto",
    "R": "r rmd",
    "Rust": "rs",
    "Scheme": "scm",
    "Solidity": "sol",
    "SQL": "sql psql pgsql plsql",
    "Starlark": "bazel star",
    "TableGen": "td",
    "TypeScript": "ts tsx",
    "Verilog": "v vh",
    "Yacc": "yy",
}
_OUR_NAMES = {
    **{"Batchfile": "Batch", "Cuda": "CUDA", "LLVM": "LLVM IR", "SCSS": "Sass"},
    **{"Vim script": "Vim Script", "Visual Basic .NET": "Visual Basic", "VBScript": "Visual Basic"},
}
_DOCUMENTS = listed("BibTeX, MDX, Mermaid, Pic, Roff, Roff Manpage, RUNOFF, TeX, Vim Snippet")
# Rare languages claim these, and other files have them far more often.
_MISLEADING = names("""
    arc arr be boot builder cdf com ctl cy dsl do em fir fp fun gp ig il io iss lid ls ma mg mt
    nc ne ni pac pan pat pb ph plot pri rd red rg ru sed self sig sl sp story tape tm tmpl tool
    vs ws xi xm zap""")

# Linguist calls these data, but people write them. Every other sort of data adds no lines.
_WRITTEN_DATA = listed("""
    ABNF, ASN.1, ApacheConf, Avro IDL, BuildStream, Cabal Config, Caddyfile, CIL, CSON, Cylc,
    DNS Zone, Dotenv, EBNF, Easybuild, EditorConfig, FlatBuffers, GN, Git Config, Gradle, GraphQL,
    Graphviz (DOT), HOCON, HTTP, HXML, INI, Ignore List, JSON, JSON with Comments, JSON5,
    Java Properties, KDL, Kusto, Lark, NEON, Nginx, PlantUML, Prisma, Protocol Buffer, RBS, RON,
    Regular Expression, SELinux Policy, SPARQL, SQL, SpiceDB Schema, TMDL, TOML,
    WebAssembly Interface Type, XML, XML Property List, YAML, YANG, Zmodel, desktop, edn""")
_DRAWN = listed("G-code, Gettext Catalog, LabVIEW, Max, PostScript, Rich Text Format")
# Data and drawings in a general format such as JSON, and those that Linguist lacks.
_MORE_DATA = names("""
    geojson topojson jsonl ndjson gltf har sarif tfstate gpx kml osm rdf tsv arff libsvm log fasta
    fastq pdb drawio excalidraw dxf stl ply step stp tmx tscn storyboard xib iml meta mat
    controller xlf xliff resx arb strings stringsdict xcstrings pem crt xbm xpm srt""")

_ALL = LINGUIST.programming | LINGUIST.markup | LINGUIST.data | LINGUIST.prose
DATA_ENDINGS = _MORE_DATA.union(
    *(_ALL[name].split() for name in (*LINGUIST.data, *_DRAWN) if name not in _WRITTEN_DATA)
)


def our_name(language: str) -> str:
    language = LINGUIST.groups.get(language, language)
    return _OUR_NAMES.get(language, language)


BY_ENDING = {
    ending: our_name(name)
    for name, endings in (LINGUIST.programming | LINGUIST.markup).items()
    for ending in endings.split()
    if name not in _DOCUMENTS and ending not in _MISLEADING and ending not in DATA_ENDINGS
} | {ending: name for name, endings in _OUR_ENDINGS.items() for ending in endings.split()}
BY_NAME = {
    "cmakelists.txt": "CMake",
    "containerfile": "Dockerfile",
    "dockerfile": "Dockerfile",
    "gemfile": "Ruby",
    "gnumakefile": "Makefile",
    "jenkinsfile": "Groovy",
    "makefile": "Makefile",
    "meson.build": "Meson",
    "rakefile": "Ruby",
    "vagrantfile": "Ruby",
}
# Several languages use these, so the rest of the repository decides.
SHARED_ENDINGS = frozenset({"h", "m"})


def name_and_ending(path: str) -> tuple[str, str]:
    """In lower case. A template such as config.h.in counts as the file that it becomes."""
    name = path.rpartition("/")[2].lower().removesuffix(".in")
    _, dot, ending = name.rpartition(".")
    return name, ending if dot else ""
