import{P as a}from"./chunk-LZIP7W6Y.js";export{a as request};
//# sourceMappingURL=main.js.map
