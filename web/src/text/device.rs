//! Saving, importing, sharing and offline use.

lockstep_jobs::phrases! {
    MY_PUZZLES: "My puzzles", "我的谜题";
    SAVE_PUZZLE: "Save to my puzzles", "保存到我的谜题";
    NAME: "Name", "名称";
    SAVE: "Save", "保存";
    REPLACE: "Replace the saved one", "覆盖同名的那个";
    SAVED: "Saved on this device. For a lasting copy, export it.", "已保存在这台设备上。想长期留着，可以导出文件。";
    NOT_SAVED: "Not saved: this browser’s storage is full or switched off. Copy the link or export a file instead.", "没能保存：浏览器的存储满了或不可用。可以复制链接或导出文件。";
    RENAME: "Rename", "重命名";
    DELETE: "Delete", "删除";
    DELETED: "Deleted “{0}”.", "已删除“{0}”。";
    REPLACED: "Replaced “{0}”.", "已覆盖“{0}”。";
    ACTION_ON: "{0}: {1}", "{0}：{1}";
    UNREADABLE: "{0} saved {0|puzzle is|puzzles are} damaged or from a newer Lockstep, and left untouched.", "有 {0} 个已保存的谜题损坏或来自新版本，已原样保留。";
    IMPORT_FILES: "Import puzzle files", "导入谜题文件";
    IMPORTED: "Imported “{0}”.", "已导入“{0}”。";

    IMPORT_HELP: "Rows of numbers or colour names, a link, a Flip game ID or a puzzle file", "几行数字或颜色字、链接、Flip 游戏 ID、谜题文件都可以";
    IMPORT_COLOURS: "Colours, for typed rows", "一共几种颜色";
    IMPORT_KEY: "Or one number per piece: {0}", "也可以每个写一个数字：{0}";
    IMPORT_READ: "Read it", "读取";
    IMPORT_FILE: "Open a file", "打开文件";
    FILE_TOO_LARGE: "The file is larger than the limit of {0} MiB.", "文件超过了 {0} MiB 的上限。";
    FILE_UNREADABLE: "The browser could not read this file.", "浏览器读不了这个文件。";

    SHARE: "Share", "分享";
    LINK: "Link to this puzzle", "这个谜题的链接";
    LINK_HIDES_ANSWER: "The link opens this board with the answer hidden.", "朋友打开链接是同一局，看不到答案。";
    COPY_LINK: "Copy link", "复制链接";
    SHARE_WITH: "Share with…", "分享到…";
    COPY: "Copy", "复制";
    COPIED: "Copied.", "已复制。";
    COPY_BY_HAND: "This browser does not let the page copy. The text is selected: press and hold it to copy.", "这个浏览器不允许自动复制。文字已选中，长按即可复制。";
    COPY_ANSWER: "Copy answer as text", "复制答案文字";
    START_IS: "The start:", "初始状态：";
    PRESS_TABLE: "Press each tile this often, in any order:", "每格点这么多下，顺序随意：";
    SAVE_PICTURE: "Save answer as a picture", "把答案存成图片";
    POSTER_HELP: "In a chat app, press and hold the picture to save it.", "在微信、QQ 里，长按图片即可保存。";
    QR_CODE: "QR code of the link", "链接的二维码";
    TOO_LONG_FOR_QR: "This link is too long for a QR code. Copy it, or export a file.", "链接太长，放不进二维码。请复制链接或导出文件。";
    EXPORT: "Export as a file", "导出文件";
    EXPORT_HELP: "If the download does nothing here, copy the text: pasting it opens the puzzle.", "如果这里下载不了，就复制这段文字，粘贴回来同样能打开。";
    DOWNLOAD: "Download", "下载";

    OFFLINE_READY: "Ready to work offline.", "已可离线使用。";
    OFFLINE_UNAVAILABLE: "Offline use needs this page’s https address, opened in your real browser and not inside a chat app.", "想离线使用，请在系统浏览器里打开本页的 https 地址，微信、QQ 里不行。";
    UPDATE_READY: "A new version is ready. Your puzzle is kept.", "有新版本了，更新后谜题还在。";
    UPDATE: "Update", "更新";
    INSTALL: "Install on this device", "安装到这台设备";
    INSTALL_ON_IOS: "To install: tap Share in Safari, then “Add to Home Screen”.", "安装方法：在 Safari 里点“分享”，再点“添加到主屏幕”。";
}
