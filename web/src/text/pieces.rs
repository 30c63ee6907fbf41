//! The drawing of a puzzle and the tools round it.

lockstep_jobs::phrases! {
    CUBE: "cube {0}", "{0} 号方块";
    DIAL: "dial {0}", "{0} 号转盘";
    TILE: "row {0}, column {1}", "第 {0} 行第 {1} 列";
    BUTTON: "button {0}", "{0} 号按钮";
    INNER_RING: "inner ring", "内圈";
    MIDDLE_RING: "middle ring", "中圈";
    OUTER_RING: "outer ring", "外圈";
    INNER: "Inner", "内圈";
    MIDDLE: "Middle", "中圈";
    OUTER: "Outer", "外圈";

    FACING_YOU: "facing you", "朝我";
    FACING_LEFT: "facing left", "朝左";
    FACING_AWAY: "facing away", "背对我";
    FACING_RIGHT: "facing right", "朝右";
    SHORT_YOU: "to you", "朝我";
    SHORT_LEFT: "left", "朝左";
    SHORT_AWAY: "away", "背对";
    SHORT_RIGHT: "right", "朝右";
    PETALS: "{0} {0|petal|petals}", "亮 {0} 瓣";
    AT_THE_MARK: "at the mark", "对准标记";
    PAST_THE_MARK: "{0} {0|notch|notches} clockwise from the mark", "从标记顺时针 {0} 格";
    AT_VALUE: "at {0}", "为 {0}";
    COLOUR_NUMBER: "colour {0}", "{0} 号色";
    COLOUR_NAMES: "red,yellow,blue,green,purple,orange,cyan,pink,brown,grey,dark", "红色,黄色,蓝色,绿色,紫色,橙色,青色,粉色,棕色,灰色,暗色";
    DONT_CARE: "don’t care", "任意";
    HOLE: "hole", "空位";

    LABEL: "^{0}: {1}", "{0}：{1}";
    LABEL_PART: "; {0}", "；{0}";
    CANNOT_BE_STRUCK: "cannot be struck", "不能打";
    NEVER_TURNS: "never turns", "不会动";
    RULE_UNKNOWN: "not taught yet", "规则未知";
    IS_NEXT: "next", "下一个";
    IS_TIED: "tied", "与别的联动";
    BOARD_LABEL: "Board. The arrow keys move between tiles.", "棋盘，可用方向键移动";

    YOU_STAND_HERE: "You stand here", "你站在这边";
    STAND_AT_ROW: "Stand here, facing the row", "站在这边，正对这一排";
    STAND_AT_CENTRE: "Stand here, facing the centre’s lit side", "站在这边，正对中间方块的发光面";
    HINT_FACING: "Tap or swipe each cube to point its lit side as in the game. Can’t see that side? Walk round it.", "点按或滑动方块，让箭头指向游戏里的发光面。看不到花纹就绕着方块走一圈。";
    HINT_PETALS: "Tap each cube until it has as many lit petals as in the game. Petals hidden? Walk round the cube.", "点按方块，让亮起的花瓣数和游戏里一样。看不到花纹就绕着方块走一圈。";
    HINT_COMPASS: "For each ring, tap to set where it points, how far and which way it turns, and which buttons turn it.", "逐圈点按设置：指针位置、每次转几格、往哪边转、由哪些按钮带动。";
    HINT_DIALS: "Tap each dial until it matches the game.", "点按转盘，调成和游戏里一样。";
    HINT_TILES: "Tap tiles to match the game, or pick a colour and drag.", "点格子调成和游戏里一样，也可以选个颜色拖动涂色。";
    HINT_GOAL: "You are setting the goal. Tap each piece to where it must end; “?” is don’t care.", "正在设置目标：把每一个点成最终的样子，“?”表示任意。";

    UNDO: "Undo", "撤销";
    REDO: "Redo", "重做";
    RESET: "Reset", "重置";
    DONE: "Done", "完成";
    CANCEL: "Cancel", "取消";
    ZOOM_IN: "Zoom in", "放大";
    ZOOM_OUT: "Zoom out", "缩小";
    BRUSHES: "What a tap does", "点按的效果";
    BRUSH_NEXT: "Step to the next colour", "换成下一个颜色";
    BRUSH_VALUE: "Paint {0}", "涂成{0}";
    BRUSH_HOLE: "Make holes", "设为空位";
    BRUSH_DONT_CARE: "Paint don’t care", "涂成任意";

    COMPASS_KEY: "1 inner, 2 middle, 3 outer ring; notches clockwise from the mark", "1 内圈，2 中圈，3 外圈；数字是从标记顺时针的格数";
    COMPASS_POINTS: "Points", "位置";
    COMPASS_STEP: "Step", "格数";
    COMPASS_WAY: "Way", "方向";
    COMPASS_STEP_LABEL: "^{0} turns {1} {1|notch|notches}", "{0}每次转 {1} 格";
    COMPASS_CLOCKWISE: "^{0} turns clockwise", "{0}顺时针转";
    COMPASS_ANTICLOCKWISE: "^{0} turns anticlockwise", "{0}逆时针转";
    COMPASS_TURNS: "^{0} turns the {1}", "{0}带动{1}";
}
