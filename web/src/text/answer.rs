//! The answer, following it, and playing.

lockstep_jobs::phrases! {
    ANSWER: "Answer", "答案";
    STRIKES: "{0} {0|strike|strikes}", "打 {0} 下";
    PRESSES: "{0} {0|press|presses}", "点 {0} 下";
    TO_GO: "{0} to go", "还要{0}";
    PROVEN: "proven fewest", "已证明最少";
    UNPROVEN: "unproven; at least {0}", "未证明最少，至少 {0} 下";
    WITH_KNOWN_MOVES: "using what is known", "只用已知的规则";
    LEFT_TO_RIGHT: "Left to right {0}, in any order", "从左到右 {0}，顺序随意";
    FROM_FAR_LEFT: "Clockwise from far left {0}, any order", "从左上角顺时针 {0}，顺序随意";
    BY_NUMBER: "By number {0}, in any order", "按编号 {0}，顺序随意";
    BY_BUTTON: "Button by button {0}, in any order", "各按钮依次 {0}，顺序随意";
    ON_THE_TILES: "Press as often as the circles say, in any order.", "圆圈里是几就点几下，顺序随意。";
    HOW_TO_STRIKE: "A strike is one normal attack. Wait for the cubes to stop before the next.", "每次只普攻一下，等方块停稳再打。";
    ENDS: "All end {0}", "最后全部{0}";
    SOLUTIONS: "{0} {0|solution|solutions}", "共 {0} 种解法";
    AT_GOAL: "Already at the goal", "现在已经是目标状态";
    ALIKE_AND_SHUT: "The game looks like this, but nothing opened?", "游戏里就是这样，机关却没反应？";
    AT_GOAL_DETAIL: "Tap the drawing to match the game; the answer follows.", "把图点成游戏里的样子，答案会跟着变。";

    SEARCHING: "Working it out…", "正在计算…";
    SEARCH_PROGRESS: "Looking for a shorter way", "正在找更短的解法";
    STOP: "Stop", "停止";
    KEEP_SEARCHING: "Keep searching", "继续搜索";
    WORKER_FAILED: "The part that does this could not be loaded. Check the connection and try again; your puzzle is kept.", "需要的组件没能加载。请检查网络后重试，谜题不会丢。";
    TRY_AGAIN: "Try again", "重试";

    IMPOSSIBLE: "This cannot be solved as entered", "当前状态无解";
    GOAL_OUT_OF_REACH: "This goal cannot be reached. Go on setting it, or tap Done to see why.", "这个目标到不了。可以继续设置，或点“完成”看原因。";
    TIE_FIXED: "^{0} never changes, and it is not where the goal needs it.", "{0}怎么都不会变，而它现在不符合目标。";
    TIE_STRIDES: "^{0} only moves in strides of {1}, and so skips its goal.", "{0}每次变 {1} 格，永远对不上目标。";
    TIE_TOGETHER: "^{0} and {1} are tied: they always change together, so the gap between them stays.", "{0}和{1}绑在一起：它们总是一起变，差距永远不变。";
    TIE_SOME: "^{0} are tied: every move keeps a balance between them, and the goal has another.", "{0}是联动的，怎么都没法同时对上目标。";
    TIE_MANY: "The {0} marked pieces are tied: every move keeps a balance between them, and the goal has another.", "标出的 {0} 处是联动的，怎么都没法同时对上目标。";
    TIE_PROOF: "The proof", "为什么？";
    TIE_SUM: "Counting values from 0, no move changes {0} mod {1}. It is {2} now, and {3} at the goal.", "数值从 0 算起，任何操作都不改变 {0} 除以 {1} 的余数。现在是 {2}，目标却是 {3}。";
    MISREAD: "Misread one? Any of these fixes it:", "是不是看错了一个？改任意一处就有解：";
    FIX: "^{0} is {1}", "{0}其实是{1}";
    FIX_STANDS: "^{0} is {1}", "{0}其实{1}";
    FIX_PETALS: "^{0} has {1}", "{0}其实{1}";
    MORE_FIXES: "{0} more…", "还有 {0} 处…";
    NO_SINGLE_FIX: "No single change makes it solvable. Check the pieces, and the rules.", "只改一处还是无解，请再核对一下状态和规则。";
    OTHER_GOALS: "Or a goal that can be reached:", "或者换一个能达到的目标：";

    FOLLOW_ALONG: "Follow along", "跟着做";
    HINT_STRIKE: "Strike the marked cube with one normal attack, then wait until the cubes stop.", "对标出的方块普攻一下，等方块停稳再打。";
    HINT_PRESS: "Make the marked presses in the game, and tick them off here.", "在游戏里点高亮的位置，点完按下面的按钮。";
    HINT_STRAY: "Tap the one that you hit.", "点一下刚才弄错的那个。";
    HINT_FINISHED: "The game should now look like this.", "游戏里现在应该是这个样子。";
    STRAY_NOTED: "Taken as a stray hit, and solved from there. Undo if it was not one.", "已记为失误并重新求解。如果只是手滑，点撤销。";
    CHECK: "Does the game look like this now?", "游戏里现在是这样吗？";
    YES: "Yes", "是";
    NO: "No", "不是";
    TICK_STRIKE: "I struck {0}", "{0}打了一下";
    TICK_PRESS: "I pressed {0}", "{0}按了一下";
    TICK_ROW: "Row {0} is done", "第 {0} 行点完了";
    TICK_PIECE: "This one is done", "这个完成了";
    TICK_ALL: "All are done", "全部完成了";
    HIT_ANOTHER: "I hit another one", "打错了";
    PRESSED_ANOTHER: "Wrong press", "点错了";
    LOOKS_DIFFERENT: "It looks different", "和游戏不一样";
    FINISHED: "Solved!", "解开了！";
    NOTHING_OPENED: "Nothing opened?", "机关没反应？";
    NOT_CLEARED: "Level not cleared?", "没过关？";
    NOTHING_OPENED_DETAIL: "The game may want another common goal. From here:", "游戏要的可能是另一种目标。从现在的状态出发：";
    NO_OTHER_GOAL: "No other common goal can be reached from here. Compare the drawing with the game once more, and check the rules.", "从这里到不了别的统一目标了。请再和游戏核对一遍，并检查规则。";
    FAR_SIDE: "Likely, if you stand on the far side of the row", "如果你站在这一排的另一侧，多半是这个";
    BACK_TO_ENTRY: "Change the pieces", "重新录入";

    BY_HAND: "By hand", "学手算";
    FULL_METHOD: "Full table", "查表法";
    MIRROR_METHOD: "Mirror shortcut", "对称法";
    PREVIOUS: "Back", "上一步";
    NEXT: "Next", "下一步";

    PLAY: "Play", "随机一局";
    HINT_PLAY: "A tap is a press. {0}.", "点一格，它带动的格子一起变色。{0}。";
    PLAY_COUNT: "{0} {0|press|presses} so far", "已点 {0} 下";
    PLAY_BEST: "the fewest is {0}", "最少 {0} 下";
    PLAY_BEST_KNOWN: "the best found is {0}", "目前最好 {0} 下";
    PLAY_WON: "Solved in {0}!", "{0} 下解开！";
    PLAY_PERFECT: "Nobody can do it in fewer.", "没有比这更少的了。";
    PLAY_HINT: "Hint", "提示";
    PLAY_HINTED: "Try {0}.", "试试{0}。";
    NEW_BOARD: "New board", "换一局";
    SHOW_ANSWER: "Show answer", "看答案";
    CHALLENGE: "Challenge a friend", "发给朋友挑战";
    CANNOT_SCRAMBLE: "No press takes this board off its goal, so there is nothing to play.", "这个棋盘怎么点都符合目标，没法出题。";
}
