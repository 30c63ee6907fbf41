//! The home screen and the bar at the top of every screen.

lockstep_jobs::phrases! {
    APP_TITLE: "Lockstep: cube puzzle and Lights Out solver", "Lockstep 机关立方求解器";
    TAGLINE: "Pick your puzzle, match it to the game, and get the fewest strikes.", "选好谜题，点成游戏里现在的样子，马上给出最少的打法。";
    HOME: "Home", "首页";
    MENU: "Menu", "菜单";
    CLOSE: "Close", "关闭";
    OTHER_LANGUAGE: "中文", "EN";
    SEARCH: "Search for a place or puzzle", "搜地点或谜题";
    NOTHING_FOUND: "Nothing listed matches “{0}”. Go by what the puzzle looks like, or teach it.", "没有搜到“{0}”。可以按样子找，也可以自定义机关。";
    MAGIC_SQUARE: "Watatsumi’s 3 × 3 magic square is another kind of puzzle: its rows and columns must add up alike. Lockstep does not solve it.", "海祇岛的九宫格（幻方）是另一类谜题，要让每行每列的和相等，Lockstep 解不了。";
    CONTINUE: "Continue: {0}", "继续：{0}";
    CUBES_HEADING: "More cubes and rings", "更多方块和罗盘";
    BOARDS_HEADING: "Colour boards", "彩色迭代 · 点灯";
    MORE_PLACES: "{0} and {1} more", "{0}，另有 {1} 处";
    TEACH_CARD: "Not listed? Teach it", "没找到？自定义机关";
    TEACH_CARD_DETAIL: "Any cube puzzle, in a few strikes", "打几下就能记下任何方块的规则";
    IMPORT_CARD: "Paste or open", "粘贴或打开";
    IMPORT_CARD_DETAIL: "Typed rows, a link or a puzzle file", "数字、链接或谜题文件";

    ARAUMI_WORDS: "underground, sacred sakura cleansing ritual, water level", "荒海地底 地下 神樱大祓 水位";
    FACING_WORDS: "Genshin Impact Inazuma electro rotating turning facing cubes puzzle", "原神 稻妻 机关立方 雷方块 雷立方 旋转型 朝向 顺时针 解谜";
    PETAL_WORDS: "Genshin Impact Inazuma electro lit petals glowing cubes puzzle bent arc", "原神 稻妻 机关立方 雷方块 雷立方 点亮型 花瓣 解谜";
    COMPASS_WORDS: "HSR three rings puzzle", "星铁 崩铁 仙舟 圆环 解谜";
    BOARD_WORDS: "lights out flip colour color tiles board grid puzzle", "彩色迭代 点灯 关灯 灭灯 游戏 棋盘 格子";
    MAGIC_SQUARE_WORDS: "magic sudoku watatsumi", "幻方 九宫 数独 海祇 海祈";

    THEME: "Theme", "外观";
    THEME_SYSTEM: "Automatic", "跟随系统";
    THEME_LIGHT: "Light", "浅色";
    THEME_DARK: "Dark", "深色";
}
