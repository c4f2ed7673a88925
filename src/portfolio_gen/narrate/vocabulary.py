"""The English that the checks need to know."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
# Words that give the same figure as something else.
FIGURES = {
    **{word: str(value) for value, word in enumerate(_COUNTING.split())},
    **dict.fromkeys(("halve", "halves", "halved", "halving"), "half"),
    **dict.fromkeys(("double", "doubles", "doubled", "doubling", "twice", "twofold"), "2x"),
    **dict.fromkeys(("triple", "triples", "tripled", "tripling", "thrice", "threefold"), "3x"),
}
AMOUNTS = _words(
    "thirty forty fifty sixty seventy eighty ninety hundred hundreds thousand thousands million "
    "millions billion billions dozen dozens half quadrupled quarter magnitude fourfold fivefold "
    "tenfold hundredfold"
)
PRONOUNS = _words("he him his himself she her hers herself mr mrs we our my you your")
PRAISE = _words(
    "successfully excellent outstanding exceptional impressive brilliant talented skilled expert "
    "expertly expertise masterful genius flawless flawlessly seamless seamlessly significantly "
    "dramatically greatly"
)
IRREGULAR_VERBS = _words(
    "began bound broke brought built caught chose cut drew drove fed found froze gave held hid "
    "kept laid led left let made overrode put ran read rebuilt redid redrew reset rewrote sent set "
    "shrank sped split swept taught threw took undid withdrew wrote"
)
# They end as a verb in the past tense does.
NAMES_LIKE_VERBS = _words(
    "ahmed alfred ed fred hamed jared javed jed khaled manfred mildred mohamed mohammed muhammed "
    "ned rasheed reed saeed syed ted waleed wilfred winifred zed"
)
REASON_OPENERS = _words("it its the this these a an no there each all both only tests nothing")
# Written in capitals, yet no product's name.
COMMON_ACRONYMS = _words("api ci cd cli cpu gpu io ui ux url id http json sql")
# These show no tie between a text and a commit.
FILLERS = _words(
    "the and for with from into that this when was were are not its has have all new now also "
    "add adds added adding fix fixes fixed fixing update updates updated change changes changed "
    "make makes made use uses used feature features code commit commits other name address link"
)
