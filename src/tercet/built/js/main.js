import{P as a}from"./chunk-HYIKU5MU.js";export{a as request};
//# sourceMappingURL=main.js.map
