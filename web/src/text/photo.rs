//! Reading a board from a picture.

lockstep_jobs::phrases! {
    SCREENSHOT: "Read a screenshot", "识别截图";
    READING_PHOTO: "Reading the picture…", "正在识别……";
    NO_PICTURE: "That file is no picture that this browser can open. Try a PNG or JPEG.", "这个文件不是浏览器能打开的图片，请用 PNG 或 JPEG。";
    PICTURE_TOO_LARGE: "The picture is {0} × {1} pixels, and the limit is {2} megapixels.", "图片有 {0} × {1} 像素，上限是 {2} 百万像素。";
    NO_BOARD: "No board was found. Drag the four corners onto it.", "没有找到棋盘。请把四个角拖到棋盘上。";
    BAD_CORNERS: "These corners hold no board. Put one on each corner of it, uncrossed.", "这四个角围不出棋盘。请各放到棋盘的一个角上，不要交叉。";
    CHECK_ORDER: "Is this the order of the colours?", "颜色是按这个顺序变的吗？";
    CHECK_ORDER_DETAIL: "Press one tile in the game until it comes round. Add any colour that the picture lacks.", "在游戏里连点同一格，直到它变回原色。图里没出现的颜色要补上。";
    DOUBTFUL: "Check {0} {0|tile|tiles} marked “?”.", "有 {0} 格标了“?”，请核对。";
    IS_DOUBTFUL: "doubtful", "不确定";
    ORDER_IS_RIGHT: "Yes, solve", "对，求解";
    ADJUST: "Adjust", "调整";
    ADJUST_TITLE: "The board in the picture", "图里的棋盘";
    CORNER: "Corner {0}. Drag it, or use the arrow keys.", "第 {0} 个角，可拖动或用方向键移动";
    COLOURS_SEEN: "Colours seen", "图里的颜色数";
    MAKE_HOLES: "Tap a colour that is no tile but a hole:", "哪种颜色其实是空位，就点它：";
    MAKE_HOLES_OF: "Make holes of {0}", "把{0}设为空位";
}
