import{B as o,C as r}from"./chunk-LQYVKDSI.js";import"./chunk-KRGKBB3I.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-OLUAI6JH.js.map
