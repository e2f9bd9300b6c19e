import{A as r,z as o}from"./chunk-YEJBKZEB.js";import"./chunk-IN6WKU2Y.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-PB7BLGY3.js.map
