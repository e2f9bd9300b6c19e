import{D as a}from"./chunk-VN2LEMBZ.js";export{a as request};
//# sourceMappingURL=main.js.map
