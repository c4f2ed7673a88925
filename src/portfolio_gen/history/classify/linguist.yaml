# Written by tools/linguist.py from GitHub Linguist 9.6.0. Do not edit.
#
# Copyright (c) 2017 GitHub, Inc.
#
# Permission is hereby granted, free of charge, to any person
# obtaining a copy of this software and associated documentation
# files (the "Software"), to deal in the Software without
# restriction, including without limitation the rights to use,
# copy, modify, merge, publish, distribute, sublicense, and/or sell
# copies of the Software, and to permit persons to whom the
# Software is furnished to do so, subject to the following
# conditions:
#
# The above copyright notice and this permission notice shall be
# included in all copies or substantial portions of the Software.
#
# THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND,
# EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES
# OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
# NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT
# HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY,
# WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING
# FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR
# OTHER DEALINGS IN THE SOFTWARE.

copied:
- (^|/)cache/
- ^[Dd]ependencies/
- (^|/)dist/
- ^deps/
- (^|/)configure$
- (^|/)config\.guess$
- (^|/)config\.sub$
- (^|/)aclocal\.m4
- (^|/)libtool\.m4
- (^|/)ltoptions\.m4
- (^|/)ltsugar\.m4
- (^|/)ltversion\.m4
- (^|/)lt~obsolete\.m4
- (^|/)dotnet-install\.(ps1|sh)$
- (^|/)cpplint\.py
- (^|/)node_modules/
- (^|/)\.yarn/releases/
- (^|/)\.yarn/plugins/
- (^|/)\.yarn/sdks/
- (^|/)\.yarn/versions/
- (^|/)\.yarn/unplugged/
- (^|/)_esy$
- (^|/)bower_components/
- ^rebar$
- (^|/)erlang\.mk
- (^|/)Godeps/_workspace/
- (^|/)testdata/
- (^|/)\.indent\.pro
- (\.|-)min\.(js|css)$
- ([^\s]*)import\.(css|less|scss|styl)$
- (^|/)bootstrap([^/.]*)(\..*)?\.(js|css|less|scss|styl)$
- (^|/)custom\.bootstrap([^\s]*)(js|css|less|scss|styl)$
- (^|/)font-?awesome\.(css|less|scss|styl)$
- (^|/)font-?awesome/.*\.(css|less|scss|styl)$
- (^|/)foundation\.(css|less|scss|styl)$
- (^|/)normalize\.(css|less|scss|styl)$
- (^|/)skeleton\.(css|less|scss|styl)$
- (^|/)[Bb]ourbon/.*\.(css|less|scss|styl)$
- (^|/)animate\.(css|less|scss|styl)$
- (^|/)materialize\.(css|less|scss|styl|js)$
- (^|/)select2/.*\.(css|scss|js)$
- (^|/)bulma\.(css|sass|scss)$
- (3rd|[Tt]hird)[-_]?[Pp]arty/
- (^|/)vendors?/
- (^|/)[Ee]xtern(als?)?/
- (^|/)[Vv]+endor/
- ^debian/
- (^|/)run\.n$
- (^|/)bootstrap-datepicker/
- (^|/)jquery([^.]*)\.js$
- (^|/)jquery\-\d\.\d+(\.\d+)?\.js$
- (^|/)jquery\-ui(\-\d\.\d+(\.\d+)?)?(\.\w+)?\.(js|css)$
- (^|/)jquery\.(ui|effects)\.([^.]*)\.(js|css)$
- (^|/)jquery\.fn\.gantt\.js
- (^|/)jquery\.fancybox\.(js|css)
- (^|/)fuelux\.js
- (^|/)jquery\.fileupload(-\w+)?\.js$
- (^|/)jquery\.dataTables\.js
- (^|/)bootbox\.js
- (^|/)pdf\.worker\.js
- (^|/)slick\.\w+.js$
- (^|/)Leaflet\.Coordinates-\d+\.\d+\.\d+\.src\.js$
- (^|/)leaflet\.draw-src\.js
- (^|/)leaflet\.draw\.css
- (^|/)Control\.FullScreen\.css
- (^|/)Control\.FullScreen\.js
- (^|/)leaflet\.spin\.js
- (^|/)wicket-leaflet\.js
- (^|/)\.sublime-project
- (^|/)\.sublime-workspace
- (^|/)\.vscode/
- (^|/)prototype(.*)\.js$
- (^|/)effects\.js$
- (^|/)controls\.js$
- (^|/)dragdrop\.js$
- (.*?)\.d\.ts$
- (^|/)mootools([^.]*)\d+\.\d+.\d+([^.]*)\.js$
- (^|/)dojo\.js$
- (^|/)MochiKit\.js$
- (^|/)yahoo-([^.]*)\.js$
- (^|/)yui([^.]*)\.js$
- (^|/)ckeditor\.js$
- (^|/)tiny_mce([^.]*)\.js$
- (^|/)tiny_mce/(langs|plugins|themes|utils)
- (^|/)ace-builds/
- (^|/)fontello(.*?)\.css$
- (^|/)MathJax/
- (^|/)Chart\.js$
- (^|/)[Cc]ode[Mm]irror/(\d+\.\d+/)?(lib|mode|theme|addon|keymap|demo)
- (^|/)shBrush([^.]*)\.js$
- (^|/)shCore\.js$
- (^|/)shLegacy\.js$
- (^|/)angular([^.]*)\.js$
- (^|/)d3(\.v\d+)?([^.]*)\.js$
- (^|/)react(-[^.]*)?\.js$
- (^|/)flow-typed/.*\.js$
- (^|/)modernizr\-\d\.\d+(\.\d+)?\.js$
- (^|/)modernizr\.custom\.\d+\.js$
- (^|/)knockout-(\d+\.){3}(debug\.)?js$
- (^|/)docs?/_?(build|themes?|templates?|static)/
- (^|/)admin_media/
- (^|/)env/
- (^|/)fabfile\.py$
- (^|/)waf$
- (^|/)\.osx$
- \.xctemplate/
- \.imageset/
- (^|/)Carthage/
- (^|/)Sparkle/
- (^|/)Crashlytics\.framework/
- (^|/)Fabric\.framework/
- (^|/)BuddyBuildSDK\.framework/
- (^|/)Realm\.framework
- (^|/)RealmSwift\.framework
- (^|/)\.gitattributes$
- (^|/)\.gitignore$
- (^|/)\.gitmodules$
- (^|/)gradlew$
- (^|/)gradlew\.bat$
- (^|/)gradle/wrapper/
- (^|/)mvnw$
- (^|/)mvnw\.cmd$
- (^|/)\.mvn/wrapper/
- -vsdoc\.js$
- \.intellisense\.js$
- (^|/)jquery([^.]*)\.validate(\.unobtrusive)?\.js$
- (^|/)jquery([^.]*)\.unobtrusive\-ajax\.js$
- (^|/)[Mm]icrosoft([Mm]vc)?([Aa]jax|[Vv]alidation)(\.debug)?\.js$
- (^|/)[Pp]ackages/.+\.\d+/
- (^|/)extjs/.*?\.js$
- (^|/)extjs/.*?\.xml$
- (^|/)extjs/.*?\.txt$
- (^|/)extjs/.*?\.html$
- (^|/)extjs/.*?\.properties$
- (^|/)extjs/\.sencha/
- (^|/)extjs/docs/
- (^|/)extjs/builds/
- (^|/)extjs/cmd/
- (^|/)extjs/examples/
- (^|/)extjs/locale/
- (^|/)extjs/packages/
- (^|/)extjs/plugins/
- (^|/)extjs/resources/
- (^|/)extjs/src/
- (^|/)extjs/welcome/
- (^|/)html5shiv\.js$
- (^|/)[Tt]ests?/fixtures/
- (^|/)[Ss]pecs?/fixtures/
- (^|/)cordova([^.]*)\.js$
- (^|/)cordova\-\d\.\d(\.\d)?\.js$
- (^|/)foundation(\..*)?\.js$
- (^|/)Vagrantfile$
- (^|/)\.[Dd][Ss]_[Ss]tore$
- (^|/)inst/extdata/
- (^|/)octicons\.css
- (^|/)sprockets-octicons\.scss
- (^|/)activator$
- (^|/)activator\.bat$
- (^|/)proguard\.pro$
- (^|/)proguard-rules\.pro$
- (^|/)puphpet/
- (^|/)\.google_apis/
- (^|/)Jenkinsfile$
- (^|/)\.gitpod\.Dockerfile$
- (^|/)\.github/
- (^|/)\.obsidian/
- (^|/)\.teamcity/
- (^|/)xvba_modules/
- (?:^|/)\.idea/
- (^Pods|/Pods)/
- (^|/)Carthage/Build/
- (?i:\.designer\.(cs|vb)$)
- (?i:\.feature\.cs$)
- node_modules/
- vendor/((?!-)[-0-9A-Za-z]+(?<!-)\.)+(com|edu|gov|in|me|net|org|fm|io)
- (Gopkg|glide)\.lock
- Package\.resolved
- poetry\.lock
- pdm\.lock
- uv\.lock
- pixi\.lock
- (^|/)(\w+\.)?esy.lock$
- deno\.lock
- pnpm-lock\.yaml
- (?:^|/)bun\.lockb?$
- (^|/)\.pnp\..*$
- Godeps/
- composer\.lock
- .\.zep\.(?:c|h|php)$
- Cargo\.lock
- Cargo\.toml\.orig
- (^|/)flake\.lock$
- (^|/)MODULE\.bazel\.lock$
- (?i:(?:^|/)gradlew(?:\.bat)?$)
- (?i:(?:^|/)mvnw(?:\.cmd)?$)
- (?:^|/)mise(?:\.[^/]+)?\.lock$
- (?:^|/)\.secrets\.baseline$
- (?:^|/)(Julia)?Manifest(-v\d+\.\d+)?\.toml$
- Pipfile\.lock
- (?:^|/)\.terraform\.lock\.hcl$
- __generated__/
- (?i:_tlb\.pas$)
- (?:^|/)htmlcov/
- (?:^|/)\.sqlx/query-[a-f\d]{64}\.json$
data:
  2-Dimensional Array: 2da
  ABNF: abnf
  ASN.1: asn asn1
  Adobe Font Metrics: afm
  Altium Designer: outjob pcbdoc prjpcb schdoc
  ApacheConf: apacheconf
  Avro IDL: avdl
  C-ObjDump: c-objdump
  CIL: cil
  COLLADA: dae
  CSON: cson
  CSV: csv
  Cabal Config: cabal
  Caddyfile: caddyfile
  Checksums: crc32 md2 md4 md5 sha1 sha2 sha224 sha256 sha256sum sha3 sha384 sha512
  CoNLL-U: conllu conll
  Cpp-ObjDump: cppobjdump c++-objdump c++objdump cpp-objdump cxx-objdump
  Cylc: cylc
  D-ObjDump: d-objdump
  DNS Zone: zone arpa
  Darcs Patch: darcspatch dpatch
  Diff: diff patch
  Dotenv: env
  E-mail: eml mbox
  EBNF: ebnf
  Easybuild: eb
  Ecere Projects: epj
  EditorConfig: editorconfig
  Edje Data Collection: edc
  FIGlet Font: flf
  FlatBuffers: fbs
  GEDCOM: ged
  GN: gn gni
  Gerber Image: gbr gbl gbo gbp gbs gko gpb gpt gtl gto gtp
  Git Config: gitconfig
  Glyph Bitmap Distribution Format: bdf
  Godot Resource: gdnlib gdns tres tscn
  Gradle: gradle
  GraphQL: graphql gql graphqls
  Graphviz (DOT): dot gv
  GtkRC: gtkrc
  HOCON: hocon
  HTTP: http
  HXML: hxml
  INI: ini cnf dof lektorproject prefs
  IRC log: irclog weechatlog
  Ignore List: gitignore
  JSON: 4dform 4dproject avsc geojson gltf har json-tmlanguage jsonl mcmeta sarif slnlaunch tfstate
    topojson webapp webmanifest yyp
  JSON with Comments: jsonc code-snippets code-workspace hujson sublime-build sublime-color-scheme
    sublime-commands sublime-completions sublime-keymap sublime-macro sublime-menu sublime-mousemap
    sublime-project sublime-settings sublime-theme sublime-workspace sublime_metrics sublime_session
  JSON5: json5
  JSONLD: jsonld
  Jest Snapshot: snap
  KDL: kdl
  KiCad Layout: kicad_pcb kicad_mod kicad_wks
  KiCad Schematic: kicad_sch kicad_sym
  Kusto: kql
  Lark: lark
  M3U: m3u m3u8
  Microsoft Visual Studio Solution: sln
  MiniZinc Data: dzn
  NEON: neon
  Nginx: nginx nginxconf
  Ninja: ninja
  ObjDump: objdump
  OpenStep Property List: glyphs
  OpenType Feature File: fea
  PlantUML: puml iuml plantuml
  Prisma: prisma
  Protocol Buffer: proto
  Protocol Buffer Text Format: textproto pbtxt txtpb
  Public Key: pub
  Pure Data: pd
  Python traceback: pytb
  RBS: rbs
  RON: ron
  Raw token data: raw
  Regular Expression: regexp regex
  SELinux Policy: te
  SPARQL: sparql rq
  SQL: mysql tab udf viw
  STON: ston
  SVG: svg
  Simple File Verification: sfv
  SpiceDB Schema: zed
  Spline Font Database: sfd
  TMDL: tmdl
  TOML: toml
  TSV: tsv
  TextGrid: textgrid
  Turtle: ttl
  Unity3D Asset: anim asset mat meta prefab unity
  Valve Data Format: vdf vmf
  Wavefront Material: mtl
  Wavefront Object: obj
  Web Ontology Language: owl
  WebAssembly Interface Type: wit
  WebVTT: vtt
  Windows Registry Entries: reg
  X BitMap: xbm
  X PixMap: xpm
  XML: xml adml admx ant axaml axml ccproj ccxml clixml cproject cscfg csdef csproj ct depproj dita
    ditamap ditaval dotsettings filters fsproj fxml glade gmx gpx grxml hzp icls iml ivy jelly jsproj
    kml launch mdpolicy meta4 mjml mxml natvis ndproj nproj nuspec odd osm pkgproj proj props ps1xml
    psc1 pt pubxml qhelp rbxmx rdf resx rss scxml sfproj shproj slnx srdf storyboard sublime-snippet
    targets tml ui urdf ux vbproj vcxproj vsixmanifest vssettings vstemplate vxml wixproj wsdl wsf
    wxi wxl wxs x3d xacro xaml xib xlf xliff xmi xmp xproj xsd xspec xul zcml
  XML Property List: sttheme tmcommand tmlanguage tmpreferences tmsnippet tmtheme
  XPages: xsp-config
  YAML: mir reek rviz sublime-syntax syntax yaml-tmlanguage
  YANG: yang
  Zmodel: zmodel
  desktop: desktop
  dircolors: dircolors
  edn: edn
  iCalendar: ics ical
  nanorc: nanorc
groups:
  Alpine Abuild: Shell
  Apollo Guidance Computer: Assembly
  BibTeX: TeX
  Bison: Yacc
  Bluespec BH: Bluespec
  C2hs Haskell: Haskell
  Cairo: Cairo
  Cairo Zero: Cairo
  CameLIGO: LigoLANG
  ColdFusion CFC: ColdFusion
  Cylc: INI
  ECLiPSe: Prolog
  Easybuild: Python
  Ecere Projects: JavaScript
  Ecmarkup: HTML
  EditorConfig: INI
  Elvish Transcript: Elvish
  Filterscript: RenderScript
  Fortran: Fortran
  Fortran Free Form: Fortran
  Gentoo Ebuild: Shell
  Gentoo Eclass: Shell
  Git Config: INI
  Glimmer JS: JavaScript
  Glimmer TS: TypeScript
  Gradle Kotlin DSL: Gradle
  Groovy Server Pages: Groovy
  HTML+ECR: HTML
  HTML+EEX: HTML
  HTML+ERB: HTML
  HTML+PHP: HTML
  HTML+Razor: HTML
  Isabelle ROOT: Isabelle
  JFlex: Lex
  JSON with Comments: JSON
  Java Server Pages: Java
  Java Template Engine: Java
  JavaScript+ERB: JavaScript
  Jison: Yacc
  Jison Lex: Lex
  Julia REPL: Julia
  Lean 4: Lean
  LigoLANG: LigoLANG
  Literate Agda: Agda
  Literate CoffeeScript: CoffeeScript
  Literate Haskell: Haskell
  M4Sugar: M4
  MUF: Forth
  Maven POM: XML
  Motorola 68K Assembly: Assembly
  NPM Config: INI
  NumPy: Python
  OASv2-json: OpenAPI Specification v2
  OASv2-yaml: OpenAPI Specification v2
  OASv3-json: OpenAPI Specification v3
  OASv3-yaml: OpenAPI Specification v3
  OpenCL: C
  OpenRC runscript: Shell
  Parrot Assembly: Parrot
  Parrot Internal Representation: Parrot
  Pic: Roff
  PostCSS: CSS
  Python console: Python
  Python traceback: Python
  RBS: Ruby
  Readline Config: INI
  ReasonLIGO: LigoLANG
  Roff Manpage: Roff
  SSH Config: INI
  STON: Smalltalk
  Simple File Verification: Checksums
  Snakemake: Python
  TSX: TypeScript
  Tcsh: Shell
  Terraform Template: HCL
  Unified Parallel C: C
  Unix Assembly: Assembly
  Wget Config: INI
  X BitMap: C
  X PixMap: C
  XML Property List: XML
  cURL Config: INI
  desktop: INI
  fish: Shell
  nanorc: INI
markup:
  API Blueprint: apib
  Astro: astro
  BBCode: bbcode
  BibTeX: bib bibtex
  Blade: blade
  Blueprint: blp
  Bru: bru
  CSS: css
  Closure Templates: soy
  Cooklang: cook
  D2: d2
  EJS: ejs ect jst
  Edge: edge
  Genero per: per
  Go Template: gohtml gotmpl tmpl
  HTML: hta htm xht xhtml
  HTML+ECR: ecr
  HTML+EEX: heex leex
  HTML+ERB: erb rhtml
  HTML+PHP: phtml
  HTML+Razor: cshtml razor
  Haml: haml
  Handlebars: handlebars hbs
  Jinja: jinja j2 jinja2
  Jupyter Notebook: ipynb
  Kit: kit
  Latte: latte
  Less: less
  Liquid: liquid
  MDX: mdx
  MTML: mtml
  Marko: marko
  Mermaid: mmd mermaid
  Mustache: mustache
  Nunjucks: njk
  Pic: pic chem
  PostCSS: pcss postcss
  PostScript: ps eps epsi pfa
  Pug: jade pug
  RAML: raml
  RUNOFF: rnh
  Rich Text Format: rtf
  Riot: riot
  Roff: roff me tmac
  SCSS: scss
  Sass: sass
  Scaml: scaml
  Slim: slim
  Slint: slint
  Stylus: styl
  SugarSS: sss
  Svelte: svelte
  TeX: tex aux bbx cbx dtx ins lbx ltx mkii mkiv mkvi sty
  Tea: tea
  Terraform Template: tftpl
  Twig: twig
  Velocity Template Language: vtl
  Vento: vto
  Vim Snippet: snip snippet snippets
  Vue: vue
  YASnippet: yasnippet
  kvlang: kv
  templ: templ
programming:
  1C Enterprise: bsl os
  4D: 4dm
  ABAP: abap
  ABAP CDS: asddls
  AIDL: aidl
  AMPL: ampl
  ANTLR: g4
  APL: apl dyalog
  ASL: asl dsl
  ASP.NET: asax ascx ashx asmx aspx axd
  ATS: dats hats sats
  Ada: adb ada ads
  Agda: agda
  Aiken: ak
  Aleo: aleo
  Alloy: als
  AngelScript: angelscript
  Apex: apex
  Apollo Guidance Computer: agc
  AppleScript: applescript scpt
  Arc: arc
  AspectJ: aj
  Assembly: a51 nasm
  Augeas: aug
  AutoHotkey: ahk ah1 ah2 ahkl
  AutoIt: au3
  Awk: awk auk gawk mawk nawk
  B (Formal Method): mch
  BAML: baml
  BQN: bqn
  Ballerina: bal
  Batchfile: bat cmd
  Befunge: befunge
  Berry: be
  Bicep: bicep bicepparam
  Bison: bison
  BitBake: bbappend bbclass
  BlitzBasic: decls
  BlitzMax: bmx
  Bluespec: bsv
  Boo: boo
  Boogie: bpl
  Brightscript: brs
  C: c cats idc
  C#: csx linq
  C++: cpp c++ cc cppm cxx h++ hpp hxx inl ino ipp ixx tcc tpp txx
  C2hs Haskell: chs
  C3: c3
  CAP CDS: cds
  CLIPS: clp
  CMake: cmake
  COBOL: cob cbl ccp cobol cpy
  CQL: cql
  Cadence: cdc
  CameLIGO: mligo
  Cangjie: cj
  Cap'n Proto: capnp
  Carbon: carbon
  CartoCSS: mss
  Ceylon: ceylon
  Chapel: chpl
  ChucK: ck
  Circom: circom
  Cirru: cirru
  Clarion: clw
  Clarity: clar
  Classic ASP: asp
  Clean: icl dcl
  Click: click
  Clojure: clj boot cl2 cljc cljs cljscm cljx hic
  Clue: clue
  CodeQL: ql qll
  CoffeeScript: coffee _coffee cjsx iced
  ColdFusion: cfm cfml
  ColdFusion CFC: cfc
  Common Lisp: asd ny podsl sexp
  Common Workflow Language: cwl
  Component Pascal: cps
  Crystal: cr
  Csound: orc udo
  Csound Document: csd
  Csound Score: sco
  Cuda: cu cuh
  Curry: curry
  Cycript: cy
  Cypher: cyp cypher
  Cython: pyx pxd pxi
  D: di
  DIGITAL Command Language: com
  DM: dm
  Dafny: dfy
  Dart: dart
  Daslang: das
  DataWeave: dwl
  Dhall: dhall
  Dockerfile: dockerfile containerfile
  Dogescript: djs
  Dylan: dylan dyl intr lid
  ECL: eclxml
  EQ: eq
  EdgeQL: edgeql esdl
  Elixir: exs
  Elm: elm
  Elvish: elv
  Emacs Lisp: el emacs
  EmberScript: em emberscript
  Erlang: erl escript hrl xrl yrl
  F#: fsi fsx
  F*: fst fsti
  FIRRTL: fir
  FLUX: flux
  FPP: fppi
  Factor: factor
  Fancy: fy fancypack
  Fantom: fan
  Fennel: fnl
  Flix: flix
  Forth: fth 4th forth frt
  Fortran: f77
  Fortran Free Form: f90 f03 f08 f95
  FreeMarker: ftlh
  Futhark: fut
  G-code: cnc gco gcode
  GAML: gaml
  GAMS: gms
  GAP: gap gi
  GDB: gdb gdbinit
  GDShader: gdshader gdshaderinc
  GLSL: glsl fp frg fsh fshader geo geom glslf glslv gshader rchit rmiss tesc tese vert vrx vs vsh
    vshader
  Genero 4gl: 4gl
  Genshi: kid
  Gentoo Ebuild: ebuild
  Gentoo Eclass: eclass
  Gherkin: feature story
  Gleam: gleam
  Glimmer JS: gjs
  Glyph: glf
  Gno: gno
  Gnuplot: gp gnu gnuplot plot
  Go: go
  Golo: golo
  Gosu: gsx vark
  Grace: grace
  Grammatical Framework: gf
  Groovy: groovy grt gtpl gvy
  Groovy Server Pages: gsp
  HCL: hcl nomad tf tfvars tofu
  HIP: hip
  HLSL: hlsl cginc fxh hlsli
  Hack: hack hhi
  Harbour: hb
  Hare: ha
  Haskell: hs hs-boot hsc
  Haxe: hx hxsl
  HiveQL: hql
  HolyC: hc
  Hurl: hurl
  Hy: hy
  IDL: dlm
  IGOR Pro: ipf
  IL Assembly: il
  ISPC: ispc
  Idris: idr lidr
  ImHex Pattern Language: hexpat
  ImageJ Macro: ijm
  Imba: imba
  Inform 7: ni i7x
  Ink: ink
  Inno Setup: iss isl
  Io: io
  Ioke: ik
  Isabelle: thy
  J: ijs
  JCL: jcl
  JFlex: flex jflex
  Jac: jac
  Jai: jai
  Janet: janet
  Java: java jav jsh
  Java Server Pages: jsp
  Java Template Engine: jte
  JavaScript: js _js bones cjs es6 jake javascript jsb jscad jsfl jslib jsm jspre jss jsx mjs njs
    pac sjs ssjs xsjs xsjslib
  JetBrains MPS: mpl msd
  Jison: jison
  Jison Lex: jisonlex
  Jolie: ol iol
  Jsonnet: jsonnet libsonnet
  Julia: jl
  Just: just
  KRL: krl
  Kaitai Struct: ksy
  KakouneScript: kak
  Koka: kk
  Kotlin: kt ktm kts
  LFE: lfe
  LLVM: ll
  LOLCODE: lol
  LSL: lsl lslp
  LabVIEW: lvproj lvclass lvlib
  Langium: langium
  Lasso: lasso las lasso8 lasso9
  Lean: hlean
  Leo: leo
  Lex: lex
  LigoLANG: ligo
  LilyPond: ly ily
  Linker Script: ld lds
  Liquidsoap: liq
  Literate Agda: lagda
  Literate CoffeeScript: litcoffee
  Literate Haskell: lhs
  LiveCode Script: livecodescript
  LiveScript: _ls
  Lobster: lobster
  Logos: xm xi
  Logtalk: lgt logtalk
  LookML: lkml lookml
  Lua: lua nse p8 pd_lua rbxs rockspec wlua
  Luau: luau
  M: mumps
  MATLAB: matlab
  MAXScript: mcr
  MLIR: mlir
  MQL4: mq4
  MQL5: mq5
  MUF: muf
  Macaulay2: m2
  Makefile: mak make makefile mk mkfile
  Mako: mako mao
  Max: maxpat maxhelp maxproj mxt pat
  MeTTa: metta
  Metal: metal
  MiniD: minid
  MiniZinc: mzn
  Mint: mint
  Mirah: druby duby mirah
  Modula-3: i3 ig m3 mg
  Module Management System: mms mmk
  Monkey: monkey monkey2
  MoonBit: mbt
  MoonScript: moon
  Motorola 68K Assembly: x68
  Move: move
  Myghty: myt
  NASL: nasl
  NSIS: nsi nsh
  NWScript: nss
  Nearley: ne nearley
  NetLinx: axs axi
  NetLogo: nlogo
  Nextflow: nf
  Nim: nim nimble nimrod nims
  Nit: nit
  Nix: nix
  NumPy: numpy numpyw numsc
  OCaml: eliom eliomi ml4 mli mll mly
  OMNeT++ NED: ned
  Oberon: ob2
  Objective-J: sj
  Omgrofl: omgrofl
  Opa: opa
  Opal: opal
  Open Policy Agent: rego
  OpenCL: opencl
  OpenQASM: qasm
  OpenSCAD: scad
  OverPy: opy
  OverpassQL: overpassql
  Ox: ox oxh oxo
  Oxygene: oxygene
  Oz: oz
  P4: p4
  PDDL: pddl
  PEG.js: pegjs peggy
  PHP: aw ctp php3 php4 php5 phps phpt
  PLSQL: pls bdy fnc pck pkb pks plb plsql spc tpb tps trg vw
  PLpgSQL: pgsql
  POV-Ray SDL: pov
  Pact: pact
  Pan: pan
  Papyrus: psc
  Parrot: parrot
  Parrot Assembly: pasm
  Parrot Internal Representation: pir
  Pascal: pas dfm dpr lpr pascal
  Pawn: pwn sma
  Pep8: pep
  Perl: perl ph plx psgi
  PigLatin: pig
  Pike: pike pmod
  PogoScript: pogo
  Polar: polar
  Pony: pony
  Portugol: por
  Power Query: pq
  PowerBuilder: sra sru srw
  PowerShell: ps1 psd1 psm1
  Praat: praat
  Processing: pde
  Prolog: prolog yap
  Promela: pml
  Propeller Spin: spin
  PureBasic: pb pbi
  PureScript: purs
  Pyret: arr
  Python: py gyp gypi lmi py3 pyde pyi pyp pyt pyw tac wsgi xpy
  QML: qml qbs
  QMake: pri
  QuakeC: qc
  Quint: qnt
  R: rd rhistory rsx
  RAScript: rascript
  REALbasic: rbbas rbfrm rbmnu rbres rbtbar rbuistate
  REXX: rexx pprx rex
  RPGLE: rpgle sqlrpgle
  Racket: rkt rktd rktl scrbl
  Ragel: rl
  Raku: 6pl 6pm nqp p6 p6l p6m pl6 pm6 raku rakumod
  ReScript: resi
  Reason: rei
  ReasonLIGO: religo
  Rebol: reb r2 r3 rebol
  Red: red
  Redcode: cw
  RenderScript: rsh
  Ring: ring
  RobotFramework: robot
  Roc: roc
  Rocq Prover: coq
  Rouge: rg
  Ruby: rb builder eye gemspec god jbuilder mspec podspec prawn rabl rake rbi rbuild rbw rbx ru ruby
    thor watchr
  SAS: sas
  SMT: smt2 smt z3
  SQF: sqf hqf
  SQLPL: db2
  SWIG: swg swig
  Sage: sage sagews
  Sail: sail
  Scala: scala kojo sbt
  Scenic: scenic
  Scheme: sld sps ss
  Scilab: sci sce
  Self: self
  Shell: sh bash bats command ksh pacscript sbatch slurm tmux tool zsh zsh-theme
  ShellSession: sh-session
  Shen: shen
  Sieve: sieve
  Slang: slang
  Slash: sl
  SmPL: cocci
  Smali: smali
  Smithy: smithy
  Snakemake: smk snakefile
  SourcePawn: sp
  Squirrel: nut
  Stan: stan
  Standard ML: fun sig sml
  Starlark: bzl
  Stata: do ado doh ihlp mata matah sthlp
  SurrealQL: surql
  Swift: swift
  SystemVerilog: sv svh vh
  TI Program: 8xp
  TLA: tla
  TXL: txl
  Talon: talon
  Tape: tape
  Tcl: tcl adp sdc tm xdc
  Tcsh: tcsh csh
  Thrift: thrift
  Toit: toit
  Tolk: tolk
  Turing: tu
  TypeScript: cts mts
  Unified Parallel C: upc
  Uno: uno
  Untyped Plutus Core: uplc
  UrWeb: ur urs
  VBScript: vbs
  VCL: vcl
  VHDL: vhdl vhd vhf vhi vho vhs vht vhw
  Vala: vala vapi
  Verilog: veo
  Verse: verse
  Vim script: vim vimrc vmb
  Visual Basic .NET: vb vbhtml
  Visual Basic 6.0: ctl dsr
  Volt: volt
  Vyper: vy
  WDL: wdl
  WGSL: wgsl
  WebAssembly: wast wat
  WebIDL: webidl
  Whiley: whiley
  Witcher Script: ws
  Wolfram Language: mathematica cdf ma mt nbp wl wls wlt
  Wollok: wlk
  Wren: wren
  X10: x10
  XC: xc
  XProc: xpl xproc
  XQuery: xquery xq xql xqm xqy
  XS: xs
  XSLT: xslt xsl
  Xojo: xojo_code xojo_menu xojo_report xojo_script xojo_toolbar xojo_window
  Xonsh: xsh
  Xtend: xtend
  YARA: yar yara
  Yacc: y yacc
  Yul: yul
  ZAP: zap xzap
  ZIL: zil mud
  Zeek: zeek bro
  ZenScript: zs
  Zephir: zep
  Zig: zig
  Zimpl: zimpl zmpl zpl
  eC: ec eh
  fish: fish
  hoon: hoon
  mIRC Script: mrc
  mcfunction: mcfunction
  mupad: mu
  nesC: nc
  ooc: ooc
  sed: sed
  wisp: wisp
  xBase: prg prw
prose:
  AsciiDoc: asciidoc adoc
  Creole: creole
  Gemini: gmi
  Gettext Catalog: po pot
  Markdown: livemd markdown mdown mdwn mkd mkdn mkdown ronn workbook
  Muse: muse
  Org: org
  Pod 6: pod6
  RDoc: rdoc
  RMarkdown: qmd rmd
  Sweave: rnw
  Texinfo: texinfo texi txi
  Text: 'no'
  Textile: textile
  Wikitext: mediawiki wiki wikitext
  reStructuredText: rst rest
