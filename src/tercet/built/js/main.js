import{P as a}from"./chunk-IN6WKU2Y.js";export{a as request};
//# sourceMappingURL=main.js.map
