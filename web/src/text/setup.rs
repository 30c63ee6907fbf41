//! Titles, goals and the shape of a board.

lockstep_jobs::phrases! {
    OWN_CUBES: "{0} {0|cube|cubes}", "{0} 个方块";
    OWN_PUZZLE: "Puzzle of {0} {0|piece|pieces}", "{0} 个转盘的谜题";
    LIGHTS_OUT: "Lights Out {0} × {1}", "点灯 {0} × {1}";
    BOARD_SIZE: "{0} × {1}, {2} colours", "{0} × {1}，{2}\u{a0}色";
    HEXAGON_TITLE: "Hexagons, {0} colours", "六边形，{0}\u{a0}色";

    GOAL: "Goal", "目标";
    GOAL_IS: "Goal: {0}", "目标：{0}";
    GOAL_ALL: "all {0}", "全部{0}";
    GOAL_SAME: "all alike", "全部一致";
    GOAL_ANY_COLOUR: "any one colour", "任意同色";
    GOAL_EACH: "piece by piece", "逐个指定";
    GOAL_PICTURE: "a picture", "指定图案";
    CAPITAL: "^{0}", "{0}";

    BOARD: "Board", "棋盘";
    ROWS: "Rows", "行数";
    COLUMNS: "Columns", "列数";
    COLOURS: "Colours", "颜色数";
    FEWER: "{0}: fewer", "减少{0}";
    MORE: "{0}: more", "增加{0}";
    OUT_OF_RANGE: "{0} must be a whole number from {1} to {2}, not “{3}”.", "{0}要填 {1} 到 {2} 的整数，不能是“{3}”。";
    PATTERN: "A press changes", "点一下会带动";
    PATTERN_NAMES: "Plus,X,Square,Knight,Hexagon,Row and column,My own", "十字,斜十字,九宫格,马步,六边形,整行整列,自定义";
    PATTERN_OWN_HELP: "Tap the tiles that change when the middle one is pressed.", "点出按下正中那格时会变的格子。";
    PATTERN_OFFSET: "{0} down, {1} right", "向下 {0}，向右 {1}";
    WRAP: "Wrap round the edges", "边缘相连（穿到对边）";
    CUT_HEXAGON: "Cut to a hexagon", "裁成正六边形";
    COLOUR_ORDER: "Order of the colours", "颜色顺序";
    COLOUR_ORDER_HELP: "To find out, press one tile in the game until it comes round.", "在游戏里连点同一格，直到它变回原色，就知道顺序了。";
    SWAP: "Swap {0} and {1}", "交换{0}和{1}";
}
