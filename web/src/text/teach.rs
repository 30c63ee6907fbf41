//! Teaching, checking and correcting rules.

lockstep_jobs::phrases! {
    BLUEPRINT_KIND: "What are the pieces?", "是哪种机关？";
    KIND_FACING: "Cubes that turn", "旋转型";
    KIND_PETALS: "Cubes with petals", "点亮型";
    KIND_DIALS: "Something else", "其他";
    BLUEPRINT_STATES: "States of each", "每个有几种状态";
    BLUEPRINT_PIECES: "How many", "一共几个";
    BLUEPRINT_LAYOUT: "How do they stand?", "怎么摆的？";
    LAYOUT_ROW: "Row", "一排";
    LAYOUT_RING: "Ring", "一圈";
    LAYOUT_SQUARE: "Square", "方阵";
    LAYOUT_FREE: "Free", "自由";
    LAYOUT_FREE_HELP: "Tap where each stands, up to {0}. The bottom row is nearest to you.", "点出每一个的位置，最多 {0} 个。最下面一行离你最近。";
    START: "Start", "开始";

    RULES_KNOWN: "{0} of {1} rules known", "已知 {0}/{1} 条规则";
    RULES_ALL_KNOWN: "All rules are known. Strike one to check it.", "规则已经齐了，可以打一下来核对。";
    TEACH_FIRST: "First match the drawing to the game.", "先把图点成游戏里的样子，再记录规则。";
    TEACH_MORE: "What is known does not solve it yet.", "已知的规则还不够解开。";
    TEACH_BY_STRIKING: "Teach by striking", "打一下，记录规则";
    GUESS_NEIGHBOURS: "Guess: each turns itself and its neighbours", "先猜：每个带动自己和相邻的";
    LOOKALIKES: "These known rules fit so far:", "可能是这些机关，点一下直接套用：";
    RENUMBERED: "Its pieces in order are your {0}", "依次对应你的 {0} 号";
    HINT_TEACH: "Strike any piece in the game once, then tap that piece here.", "在游戏里随便打一个，只打一下，再在这里点它。";
    HINT_MOVED: "Tap each piece that moved, the struck one too, once per step, until it matches the game.", "点一下每个动了的（包括刚打的这个），动几格点几下，直到和游戏里一样。";
    HINT_CORRECT: "Tap each piece that this one moves, once per step. Nothing is struck in the game.", "点按它会带动的那几个，动几格点几下。不用在游戏里打。";
    DRAFT_HEADING: "What {0} does", "{0}的效果";
    MOVES_NOTHING: "moves nothing", "什么都不动";
    MOVES: "moves {0}", "带动 {0}";
    DRAFT_DONE: "That matches", "就是这样";
    BACKWARDS: "Backwards", "反向";
    DRAFT_UNSTRIKABLE: "Can’t be struck", "不能打";
    STOP_TEACHING: "Stop teaching", "完成";

    RULE_HOLDS: "That is the rule as known. ✓", "和已知的规则一致 ✓";
    RULE_CHANGED: "That differs from the known rule, and now replaces it. Undo brings the old one back.", "和已知的规则不一样，已按你看到的改了。点撤销可以改回去。";
    RULES_GUESSED: "These rules are a guess. Compare with the game after the first strike.", "规则是猜的，打完第一下记得和游戏对一对。";
    OWN_RULES: "Are the rules right? Check them", "规则对吗？核对一下";
    RULES: "Rules", "规则";
    CHECK_RULES: "Check them by striking", "打一下核对规则";
    CHECK_RULES_DETAIL: "Changes make your own copy, which you can save. The catalogue stays as it is.", "改动只影响你自己的这一份，可以保存；内置的规则不会变。";
    CORRECT: "Correct", "修改";
    FORGET: "Forget", "清除";
    ONE_SOURCE: "One source only: check the rules", "规则只有一个来源，核对一下";
    UNSURE_SOURCE: "Unsure source: check the rules", "规则来源不太确定，核对一下";
    CENTRE_TURNS: "The centre turns too?", "中间的也会转？";
    CENTRE_TURNS_DETAIL: "Most accounts say that the centre never turns. Pick what you see; the cubes stay as entered.", "多数攻略说中间的不会转。按你看到的选，已录入的朝向不变。";
    SOURCES_AGREE: "Several sources agree", "多个攻略一致";
    ONE_ACCOUNT: "One unsure account", "仅一处来源，未证实";
    ROW_OR_RING: "Bent row or ring?", "是弯的一排还是一圈？";
    ROW_OR_RING_DETAIL: "Strike a cube at one end. Did the cube at the other end change? Afterwards, match the drawing to the game again.", "打一下最边上的方块，另一头的方块变了吗？选完再把图点成游戏里现在的样子。";
    ENDS_JOINED: "It changed: a ring", "变了，是一圈";
    ENDS_APART: "It stayed: a row", "没变，是一排";
}
