import{E as a}from"./chunk-ZCYANXYA.js";export{a as request};
//# sourceMappingURL=main.js.map
