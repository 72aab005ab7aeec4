CREATE TABLE public.battles (
    id text NOT NULL,
    player text NOT NULL,
    date double precision NOT NULL,
    place integer NOT NULL,
    rating_change integer NOT NULL
);
CREATE TABLE public.bests (
    ranking text NOT NULL,
    rank_key text NOT NULL,
    player text NOT NULL,
    game text NOT NULL
);
CREATE TABLE public.codes (
    code text NOT NULL,
    player text NOT NULL,
    expires double precision NOT NULL
);
CREATE TABLE public.contests (
    id text NOT NULL,
    maker text NOT NULL,
    closes double precision NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.devices (
    device text NOT NULL,
    name_key text NOT NULL,
    player text NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    player text NOT NULL,
    ranking text NOT NULL,
    week text,
    rank_key text NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.known (
    id text NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    battles integer NOT NULL
);
CREATE TABLE public.replays (
    id text NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.schema_version (
    version integer
);
CREATE TABLE public.spans (
    ranking text NOT NULL,
    first_key text NOT NULL,
    size integer NOT NULL
);
CREATE TABLE public.tables (
    ranking text NOT NULL,
    played double precision NOT NULL,
    data text NOT NULL
);
INSERT INTO public.battles VALUES ('f4a7b1fae50cca08', '77f355503d7942d0', 1798276628845, 2, -105);
INSERT INTO public.battles VALUES ('f4a7b1fae50cca08', 'd724c3fd08f6700d', 1798276628845, 1, 105);
INSERT INTO public.bests VALUES ('2026-12-21/0c57ea8148c9/sprint//', '800000000000ada3800001a2b1a3b6da40d7435b80ba5025', 'd724c3fd08f6700d', '40d7435b80ba5025');
INSERT INTO public.bests VALUES ('2026-12-21/0c57ea8148c9/sprint//', '8000000000013cff800001a2b1a3b77d3f563d856bab75b1', '77f355503d7942d0', '3f563d856bab75b1');
INSERT INTO public.bests VALUES ('all/0c57ea8148c9/sprint//', '800000000000ada3800001a2b1a3b6da40d7435b80ba5025', 'd724c3fd08f6700d', '40d7435b80ba5025');
INSERT INTO public.bests VALUES ('all/0c57ea8148c9/sprint//', '8000000000013cff800001a2b1a3b77d3f563d856bab75b1', '77f355503d7942d0', '3f563d856bab75b1');
INSERT INTO public.bests VALUES ('contest/ccdf2cd8464d36af', '800000000000d750800001a2b1a3b80aca89da95a4c93391', '77f355503d7942d0', 'ca89da95a4c93391');
INSERT INTO public.codes VALUES ('760a024fa72f826740046d8365346b07', '77f355503d7942d0', 1798277226466);
INSERT INTO public.contests VALUES ('ccdf2cd8464d36af', 'd724c3fd08f6700d', 1798280226374, '{"title":"Club night","rules":{"name":"modern","field":{"width":10,"height":20,"hidden":20,"peek":3},"shapes":{"I":["0,-1 1,-1 2,-1 3,-1","2,0 2,-1 2,-2 2,-3","0,-2 1,-2 2,-2 3,-2","1,0 1,-1 1,-2 1,-3"],"O":["1,0 2,0 1,-1 2,-1"],"T":["1,0 0,-1 1,-1 2,-1","1,0 1,-1 2,-1 1,-2","0,-1 1,-1 2,-1 1,-2","1,0 0,-1 1,-1 1,-2"],"S":["1,0 2,0 0,-1 1,-1","1,0 1,-1 2,-1 2,-2","1,-1 2,-1 0,-2 1,-2","0,0 0,-1 1,-1 1,-2"],"Z":["0,0 1,0 1,-1 2,-1","2,0 1,-1 2,-1 1,-2","0,-1 1,-1 1,-2 2,-2","1,0 0,-1 1,-1 0,-2"],"J":["0,0 0,-1 1,-1 2,-1","1,0 2,0 1,-1 1,-2","0,-1 1,-1 2,-1 2,-2","1,0 1,-1 0,-2 1,-2"],"L":["2,0 0,-1 1,-1 2,-1","1,0 1,-1 1,-2 2,-2","0,-1 1,-1 2,-1 0,-2","0,0 1,0 1,-1 1,-2"]},"spawn":{"x":3,"y":21,"nudge":{},"state":"first","stepDown":true},"turns":["cw","ccw","flip"],"kicks":{"kind":"srs"},"randomizer":{"kind":"bag"},"previews":5,"hold":true,"hardDrop":true,"ghost":{"kind":"always"},"controls":{"kind":"timed","down":{"kind":"factor"},"initialMoves":true},"gravity":{"kind":"rate","unit":65536,"table":[[1,1093],[2,1378],[3,1769],[4,2311],[5,3076],[6,4169],[7,5759],[8,8107],[9,11635],[10,17027],[11,25416],[12,38709],[13,60169],[14,95484],[15,154743],[16,256187],[17,433425],[18,749597],[19,1325717],[20,2398490]]},"lock":{"kind":"move-reset","frames":30,"resets":15},"clearDelay":{"frames":0,"align":1},"entryDelay":{"kind":"frames","frames":0},"scoring":{"kind":"guideline"},"levels":{"kind":"lines","first":1,"every":10,"maxStart":15},"grades":{"kind":"none"},"ending":{"cells":[],"lockOut":true,"lines":150},"attack":{"lines":[0,1,2,4],"mini":[0,1],"spin":[2,4,6],"combo":[0,0,1,1,2,2,3,3,4,4,4,5],"backToBack":1,"perfect":10},"garbage":{"delayFrames":20,"cap":8},"skin":"modern","keys":null},"mode":"sprint","seed":7}');
INSERT INTO public.devices VALUES ('3ba3f5f43b92602683c19aee62a20342', '小林', 'd724c3fd08f6700d');
INSERT INTO public.devices VALUES ('bdb339768bc5e4fecbe55a442056919b', 'wei', '77f355503d7942d0');
INSERT INTO public.games VALUES ('3f563d856bab75b1', '77f355503d7942d0', 'all/0c57ea8148c9/sprint//', '2026-12-21/0c57ea8148c9/sprint//', '8000000000013cff800001a2b1a3b77d3f563d856bab75b1', '{"date":1798276626301,"table":{"rules":"modern","fingerprint":"0c57ea8148c9","mode":"sprint","day":null,"seed":null,"by":"time"},"rankValues":[81151],"result":{"ending":"finished","time":81151,"score":8802,"lines":40,"level":1,"pieces":104,"grade":null},"splits":[25518,43413,59460,81151]}');
INSERT INTO public.games VALUES ('40d7435b80ba5025', 'd724c3fd08f6700d', 'all/0c57ea8148c9/sprint//', '2026-12-21/0c57ea8148c9/sprint//', '800000000000ada3800001a2b1a3b6da40d7435b80ba5025', '{"date":1798276626138,"table":{"rules":"modern","fingerprint":"0c57ea8148c9","mode":"sprint","day":null,"seed":null,"by":"time"},"rankValues":[44451],"result":{"ending":"finished","time":44451,"score":9896,"lines":40,"level":1,"pieces":110,"grade":null},"splits":[10018,21136,31678,44451]}');
INSERT INTO public.games VALUES ('ca89da95a4c93391', '77f355503d7942d0', 'contest/ccdf2cd8464d36af', NULL, '800000000000d750800001a2b1a3b80aca89da95a4c93391', '{"date":1798276626442,"table":{"rules":"modern","fingerprint":"0c57ea8148c9","mode":"sprint","day":null,"seed":7,"by":"time"},"rankValues":[55120],"result":{"ending":"finished","time":55120,"score":8578,"lines":40,"level":1,"pieces":110,"grade":null},"splits":[16712,27017,40501,55120]}');
INSERT INTO public.known VALUES ('3f563d856bab75b1');
INSERT INTO public.known VALUES ('40d7435b80ba5025');
INSERT INTO public.known VALUES ('ca89da95a4c93391');
INSERT INTO public.players VALUES ('77f355503d7942d0', 'Wei', 22.364610506859503, 8.06590141354368, 1);
INSERT INTO public.players VALUES ('d724c3fd08f6700d', '小林', 27.635389493140497, 8.06590141354368, 1);
INSERT INTO public.replays VALUES ('3f563d856bab75b1', '{"format":"fangkuai-replay","version":2,"result":{"ending":"finished","time":81151,"score":8802,"lines":40,"level":1,"pieces":104,"grade":null},"setup":{"assisted":false,"countdown":1500,"firstTo":1,"gravity":true,"mode":{"kind":"sprint","lines":40},"position":null,"rules":{"attack":{"backToBack":1,"combo":[0,0,1,1,2,2,3,3,4,4,4,5],"lines":[0,1,2,4],"mini":[0,1],"perfect":10,"spin":[2,4,6]},"clearDelay":{"align":1,"frames":0},"controls":{"down":{"kind":"factor"},"initialMoves":true,"kind":"timed"},"ending":{"cells":[],"lines":150,"lockOut":true},"entryDelay":{"frames":0,"kind":"frames"},"field":{"height":20,"hidden":20,"peek":3,"width":10},"garbage":{"cap":8,"delayFrames":20},"ghost":{"kind":"always"},"grades":{"kind":"none"},"gravity":{"kind":"rate","table":[[1,1093],[2,1378],[3,1769],[4,2311],[5,3076],[6,4169],[7,5759],[8,8107],[9,11635],[10,17027],[11,25416],[12,38709],[13,60169],[14,95484],[15,154743],[16,256187],[17,433425],[18,749597],[19,1325717],[20,2398490]],"unit":65536},"hardDrop":true,"hold":true,"keys":null,"kicks":{"kind":"srs"},"levels":{"every":10,"first":1,"kind":"lines","maxStart":15},"lock":{"frames":30,"kind":"move-reset","resets":15},"name":"modern","previews":5,"randomizer":{"kind":"bag"},"scoring":{"kind":"guideline"},"shapes":{"I":["0,-1 1,-1 2,-1 3,-1","2,0 2,-1 2,-2 2,-3","0,-2 1,-2 2,-2 3,-2","1,0 1,-1 1,-2 1,-3"],"J":["0,0 0,-1 1,-1 2,-1","1,0 2,0 1,-1 1,-2","0,-1 1,-1 2,-1 2,-2","1,0 1,-1 0,-2 1,-2"],"L":["2,0 0,-1 1,-1 2,-1","1,0 1,-1 1,-2 2,-2","0,-1 1,-1 2,-1 0,-2","0,0 1,0 1,-1 1,-2"],"O":["1,0 2,0 1,-1 2,-1"],"S":["1,0 2,0 0,-1 1,-1","1,0 1,-1 2,-1 2,-2","1,-1 2,-1 0,-2 1,-2","0,0 0,-1 1,-1 1,-2"],"T":["1,0 0,-1 1,-1 2,-1","1,0 1,-1 2,-1 1,-2","0,-1 1,-1 2,-1 1,-2","1,0 0,-1 1,-1 1,-2"],"Z":["0,0 1,0 1,-1 2,-1","2,0 1,-1 2,-1 1,-2","0,-1 1,-1 1,-2 2,-2","1,0 0,-1 1,-1 0,-2"]},"skin":"modern","spawn":{"nudge":{},"state":"first","stepDown":true,"x":3,"y":21},"turns":["cw","ccw","flip"]},"seats":[{"bot":null,"handling":{"arr":33,"das":167,"dropGuard":120,"softDrop":20},"team":0}],"seed":2,"seedChosen":false,"startLevel":1},"logs":[["1640L143l117L121l143L48l56L129l105L148l115D146d160D61d55L120l62L100l88D74d99C83c157L92l55L131l72L27l46L120l153L83l127D46d50R133r146R68r85R56r57R110r155D147d108R23r100R109r117D93d136A122a127D60d99C61c88L75l80L20l83L71l123D26d74C61c143R56r72D130d88C44c75R46r78R87r147R47r137R107r58D24d109L96l72D148d68C54c111L38l59L95l109D57d106C25c118R128r106R129r50R69r110R136r84D28d105C78c156R71r95R109r132R53r58R140r101D46d106C35c71L52l121L63l40L88l48D51d99C47c74R92r124R138r55D55d76F68f62R93r73D84d146A24a104R144r129R73r83R80r149D45d44A66a119R146r131R104r157R58r147R110r76R72r112D115d96D21d66C150c70L86l44L146l146L34l50L112l153L135l151D137d59C86c65L52l109L116l70L65l160L148l122L121l133D92d128R70r120R74r80D63d53L50l98L147l142L101l152L62l118L28l158D103d130C62c40L51l73L105l97D133d145F34f42R90r124D36d126C58c89R103r49R145r96R81r40D62d52F62f44L35l145D68d132L90l41L24l40L99l116L64l96L109l60D84d123C102c109R136r76R25r65D98d104R71r58D139d66A76a55R118r113R75r118R82r111R40r59R117r146D79d41F102f62R93r44D84d94R38r80R52r146R41r54R122r117D122d62C58c132L34l55L65l108D74d116C47c95L55l156L45l55L110l107L67l148L47l44D148d133F72f112L115l72L81l88D69d58D87d118A63a140R86r113R55r79R68r52R25r41R120r92D132d69R137r49R74r41R49r67D35d110L90l109L63l118D21d77R140r125D74d157A150a72R45r107R121r136R44r147D51d52C74c153L45l158L148l142D67d143C42c47L150l103L29l70L114l156L144l68D68d146C59c136R134r139D63d125L100l72D75d152C43c142R35r83R108r40R129r79R92r57D64d160R53r120R55r124D76d95C26c137L40l111D112d85A65a148R98r58R58r122R52r65R66r96R93r159D129d74C88c128L132l116L67l68L28l150L126l112L41l89D48d160L144l103L80l118L103l58L127l79L131l94D83d81C94c74R116r78D82d42C32c65L57l125L26l76L125l78D91d109F79f75D126d73L147l133D91d107F25f49R82r67R82r104R79r53R57r146D55d118R116r152R71r87D104d96R37r159R32r100R136r51R32r59D57d160R48r43D26d151C53c69L89l43L142l147L25l63L142l154L118l119D102d68C90c136L26l151L126l152L73l128D98d76D103d155R65r155R46r60R108r54R22r148D86d42L33l87L120l127D144d44L61l135L91l69L46l47D74d43D121d115C112c43L144l132L105l136L79l102L139l133L73l153D67d158L130l88L148l111D59d110L91l130L122l77D81d76C127c114R73r115R146r104D142d98C48c154R108r54R107r68R118r43R109r151D24d40F100f146R95r127R54r124D132d135C76c58R21r119R36r138R83r144R60r45D57d113R98r143D70d130R119r57R119r56R53r141D34d96C90c74D21d150C24c109L72l60L135l98L136l137L140l111L34l111D46d119F144f156L127l98L62l95D98d107F114f95R150r121R80r136R71r62D126d146A20a118R143r156R73r116R50r91R26r43R115r76D69d104R42r124R94r119D150d96C39c84L34l104D90d116C127c154L96l95L84l52L139l123L23l88L149l63D103d78F57f40R79r64D83d134C24c49L70l74L24l123L100l118D37d94C77c62R141r87R47r114R125r148D33d152R114r55D80d109C58c139L129l160L128l155D59d87L53l61L128l78L80l121D50d111R89r40R58r49R101r146R82r86D122d103F91f62D116d43C25c91R100r50D106d87A44a97R135r107R100r149R150r107R109r70R50r65D52d124C80c74R102r77R135r57R31r86D134d57L75l82D135d120C89c152R23r103R103r127R81r107R30r158D34d116L48l121L47l101L107l57D122d49C111c154L66l44L136l85L95l95L22l78L72l141D149d154A146a43R42r132R49r73R74r128R28r148D135d78A107a41R126r109R114r147D118d45C61c60D140d71L131l129L71l155D"]]}
');
INSERT INTO public.replays VALUES ('40d7435b80ba5025', '{"format":"fangkuai-replay","version":2,"result":{"ending":"finished","time":44451,"score":9896,"lines":40,"level":1,"pieces":110,"grade":null},"setup":{"assisted":false,"countdown":1500,"firstTo":1,"gravity":true,"mode":{"kind":"sprint","lines":40},"position":null,"rules":{"attack":{"backToBack":1,"combo":[0,0,1,1,2,2,3,3,4,4,4,5],"lines":[0,1,2,4],"mini":[0,1],"perfect":10,"spin":[2,4,6]},"clearDelay":{"align":1,"frames":0},"controls":{"down":{"kind":"factor"},"initialMoves":true,"kind":"timed"},"ending":{"cells":[],"lines":150,"lockOut":true},"entryDelay":{"frames":0,"kind":"frames"},"field":{"height":20,"hidden":20,"peek":3,"width":10},"garbage":{"cap":8,"delayFrames":20},"ghost":{"kind":"always"},"grades":{"kind":"none"},"gravity":{"kind":"rate","table":[[1,1093],[2,1378],[3,1769],[4,2311],[5,3076],[6,4169],[7,5759],[8,8107],[9,11635],[10,17027],[11,25416],[12,38709],[13,60169],[14,95484],[15,154743],[16,256187],[17,433425],[18,749597],[19,1325717],[20,2398490]],"unit":65536},"hardDrop":true,"hold":true,"keys":null,"kicks":{"kind":"srs"},"levels":{"every":10,"first":1,"kind":"lines","maxStart":15},"lock":{"frames":30,"kind":"move-reset","resets":15},"name":"modern","previews":5,"randomizer":{"kind":"bag"},"scoring":{"kind":"guideline"},"shapes":{"I":["0,-1 1,-1 2,-1 3,-1","2,0 2,-1 2,-2 2,-3","0,-2 1,-2 2,-2 3,-2","1,0 1,-1 1,-2 1,-3"],"J":["0,0 0,-1 1,-1 2,-1","1,0 2,0 1,-1 1,-2","0,-1 1,-1 2,-1 2,-2","1,0 1,-1 0,-2 1,-2"],"L":["2,0 0,-1 1,-1 2,-1","1,0 1,-1 1,-2 2,-2","0,-1 1,-1 2,-1 0,-2","0,0 1,0 1,-1 1,-2"],"O":["1,0 2,0 1,-1 2,-1"],"S":["1,0 2,0 0,-1 1,-1","1,0 1,-1 2,-1 2,-2","1,-1 2,-1 0,-2 1,-2","0,0 0,-1 1,-1 1,-2"],"T":["1,0 0,-1 1,-1 2,-1","1,0 1,-1 2,-1 1,-2","0,-1 1,-1 2,-1 1,-2","1,0 0,-1 1,-1 1,-2"],"Z":["0,0 1,0 1,-1 2,-1","2,0 1,-1 2,-1 1,-2","0,-1 1,-1 1,-2 2,-2","1,0 0,-1 1,-1 0,-2"]},"skin":"modern","spawn":{"nudge":{},"state":"first","stepDown":true,"x":3,"y":21},"turns":["cw","ccw","flip"]},"seats":[{"bot":null,"handling":{"arr":33,"das":167,"dropGuard":120,"softDrop":20},"team":0}],"seed":1,"seedChosen":false,"startLevel":1},"logs":[["1590R25r67R23r45R71r37R51r50D10d25R73r61D32d38R11r47R25r27D15d51A36a36R11r75R49r47R27r60R17r28R32r40D11d36C74c56L56l76D49d38C53c75L70l74L11l46L41l55L68l57L75l32D61d68C52c50L64l79L54l60L37l50D11d77C21c51L49l35L54l35D39d24C68c64D72d67R74r56R69r65R32r37D38d46C65c52L72l48L27l38L32l39L51l47L40l27D51d30C16c53L12l42L74l55L32l52D15d22L72l75L18l75D61d74F41f29R13r44D57d78C66c56R64r56R15r57R59r50R10r39D40d30A64a74R53r80R64r51R42r55D19d28R79r49D12d34L74l23L43l54D57d39A65a73R68r41R40r22R30r24R10r80D70d55L11l20L57l43L36l53L73l80L41l66D26d30C51c60R38r79R48r79R21r46R58r64D53d46L35l79D76d67R61r76R58r75R71r52D43d29L23l25D48d72F64f30R19r49D12d23R39r23R19r46R15r74R33r75D24d55L49l36L25l64L20l65L42l29L43l52D12d72L38l45D18d60F41f22R77r44D50d68C67c45L64l25L28l27D78d56R68r63R36r42R68r45D20d24R43r63D64d79C76c30L60l45D51d26L13l30L58l43L30l42L27l72L68l67D14d72C66c49L21l60L13l69L56l60L39l62L34l40D30d42F22f38R34r44R27r30R50r65R53r39D67d30C10c57L42l40L75l60L45l57D26d49L70l44L55l51D27d61C10c40R40r54R61r63R58r59D69d46L26l70L16l23L20l75L14l22L15l43D71d26R33r79D57d20C64c29R25r61R69r26D11d24C10c37D59d38R75r51D26d44C44c44R52r28R46r77R40r30R30r48D79d58L65l57L19l36L79l72L51l74L49l41D44d73C12c66R32r61R55r49R41r40D19d40F50f26R69r53R75r70R68r61D16d22C56c52L30l27L71l23D30d61D51d29L73l55L73l47D56d55C56c79R66r57R50r64R71r31R19r70D25d76L36l27D13d36A36a57R49r24R78r31R36r29R70r75D33d71L36l29L70l43D41d28C52c68L32l56L30l57L71l71L65l32L22l54D40d66A54a40R78r55R50r26D63d72R48r56R63r70R31r43D64d38C73c40R78r66R28r54R25r25R22r52D18d25C30c75D71d69R26r79R74r76D29d67A44a65D47d37A13a68R41r28R35r26R17r72R66r51R10r24D49d64F76f36R69r77D60d67L52l57L17l47L60l23D71d49F48f59L80l80L55l65L66l25L36l37L49l26D26d54R14r38R15r30R22r23D55d25C26c72L24l31D22d21C30c68L21l25L23l37L38l52L23l32L73l65D26d78L32l20L13l39D43d29C39c58D70d54R76r66R17r51R55r46R31r49D76d29C72c31L31l65L35l80L69l39L38l78D53d30C51c42L35l62L22l45L25l71L41l48L77l74D25d61F30f21R12r70R54r26D52d49A56a45R51r55R35r39R74r34R69r60R76r48D71d46L15l31L78l24D78d50R75r76D50d57A64a64R30r68R58r25R58r22R61r39D29d39L16l58L10l66D30d58R24r61D57d32R67r36D10d68A36a27R13r50R33r69R60r76R63r23R24r53D62d66L78l56D60d38C26c56L54l34L70l20L20l30D53d24L79l36L76l65D59d79F61f62L37l22L75l46D70d64C55c59D60d46L57l62L42l48L29l50D60d70C22c36R70r57R35r56D77d57A76a22L28l30D23d74C49c49D71d41L64l43L70l35D79d35C55c32R76r27R54r79D33d27C25c21L20l76L55l39L17l41L53l47L60l55D65d56C56c25R21r23R58r65R72r66R13r38D21d62A53a59R49r25R44r56R53r68R39r62R69r71D47d38C44c31R13r70R53r32D11d53C73c43L23l42L79l34L61l47L33l51L34l55D46d69R12r65D38d72C59c27R15r49R63r75R37r67R59r79D70d21C31c75L45l79L41l52L44l28L13l76L57l22D15d39F48f69R49r64R65r57D58d58C15c41L41l59L75l24L51l21D15d74C11c28L35l75L19l61L17l75L57l44L15l78D49d54L72l74L49l80L38l62D78d31C60c29L79l48L63l45L35l31L51l49L69l32D67d42C75c23D53d40C16c23R17r43R35r26R32r40R25r26D12d20C69c35R72r69R12r33D"]]}
');
INSERT INTO public.replays VALUES ('ca89da95a4c93391', '{"format":"fangkuai-replay","version":2,"result":{"ending":"finished","time":55120,"score":8578,"lines":40,"level":1,"pieces":110,"grade":null},"setup":{"assisted":false,"countdown":1500,"firstTo":1,"gravity":true,"mode":{"kind":"sprint","lines":40},"position":null,"rules":{"attack":{"backToBack":1,"combo":[0,0,1,1,2,2,3,3,4,4,4,5],"lines":[0,1,2,4],"mini":[0,1],"perfect":10,"spin":[2,4,6]},"clearDelay":{"align":1,"frames":0},"controls":{"down":{"kind":"factor"},"initialMoves":true,"kind":"timed"},"ending":{"cells":[],"lines":150,"lockOut":true},"entryDelay":{"frames":0,"kind":"frames"},"field":{"height":20,"hidden":20,"peek":3,"width":10},"garbage":{"cap":8,"delayFrames":20},"ghost":{"kind":"always"},"grades":{"kind":"none"},"gravity":{"kind":"rate","table":[[1,1093],[2,1378],[3,1769],[4,2311],[5,3076],[6,4169],[7,5759],[8,8107],[9,11635],[10,17027],[11,25416],[12,38709],[13,60169],[14,95484],[15,154743],[16,256187],[17,433425],[18,749597],[19,1325717],[20,2398490]],"unit":65536},"hardDrop":true,"hold":true,"keys":null,"kicks":{"kind":"srs"},"levels":{"every":10,"first":1,"kind":"lines","maxStart":15},"lock":{"frames":30,"kind":"move-reset","resets":15},"name":"modern","previews":5,"randomizer":{"kind":"bag"},"scoring":{"kind":"guideline"},"shapes":{"I":["0,-1 1,-1 2,-1 3,-1","2,0 2,-1 2,-2 2,-3","0,-2 1,-2 2,-2 3,-2","1,0 1,-1 1,-2 1,-3"],"J":["0,0 0,-1 1,-1 2,-1","1,0 2,0 1,-1 1,-2","0,-1 1,-1 2,-1 2,-2","1,0 1,-1 0,-2 1,-2"],"L":["2,0 0,-1 1,-1 2,-1","1,0 1,-1 1,-2 2,-2","0,-1 1,-1 2,-1 0,-2","0,0 1,0 1,-1 1,-2"],"O":["1,0 2,0 1,-1 2,-1"],"S":["1,0 2,0 0,-1 1,-1","1,0 1,-1 2,-1 2,-2","1,-1 2,-1 0,-2 1,-2","0,0 0,-1 1,-1 1,-2"],"T":["1,0 0,-1 1,-1 2,-1","1,0 1,-1 2,-1 1,-2","0,-1 1,-1 2,-1 1,-2","1,0 0,-1 1,-1 1,-2"],"Z":["0,0 1,0 1,-1 2,-1","2,0 1,-1 2,-1 1,-2","0,-1 1,-1 1,-2 2,-2","1,0 0,-1 1,-1 0,-2"]},"skin":"modern","spawn":{"nudge":{},"state":"first","stepDown":true,"x":3,"y":21},"turns":["cw","ccw","flip"]},"seats":[{"bot":null,"handling":{"arr":33,"das":167,"dropGuard":120,"softDrop":20},"team":0}],"seed":7,"seedChosen":true,"startLevel":1},"logs":[["1590R22r48R95r32R47r29R98r45D37d27L25l57L27l42L52l85L59l51L43l69D41d38F28f73R83r31R96r50R85r49R98r27D38d41L14l37D87d45F36f65R97r73D66d84F45f46R46r39D22d28L91l83L80l94L32l49L17l73L34l49D26d54C62c44L85l83L98l45L33l52D96d96L28l41D80d61A72a55R50r56R89r72R51r68R67r42R63r65D72d27C70c78L95l56L71l52D79d57C57c45L66l98L40l77L41l86L33l97L88l58D53d51F79f65R78r100R89r61D83d90C45c75L32l98L25l88L50l44L94l39L17l57D25d77C14c46D72d72R68r53R55r28R66r88D63d26R61r72R18r95R18r83R31r69D52d93R87r31R80r44D19d38A25a66L33l56L27l70D93d80D34d78C15c74L73l29L44l59L25l35L30l77D59d52R82r95R78r74R62r86R13r63D87d69F12f45R66r47R32r84D40d76C85c99L27l70L79l50L70l44L17l41L50l58D77d65L97l64D28d40C35c71R55r74R16r45R75r39R39r37D94d76L80l78L13l79D60d50R88r63R87r52R85r27D87d28C36c58D48d34C37c77R39r66D83d51F50f39L88l66L15l29D47d80L52l53L18l52L39l45D23d43R62r57R23r69R45r52D91d74C69c26R99r81R22r61R55r81R83r31D39d94A27a78D96d71C16c78L89l91L30l78D14d99C32c42R57r46R15r26R34r43R30r63D65d53C30c31R100r35D41d50C27c59R29r30R94r31R91r66D35d75C85c56L56l89L20l72L49l95L75l64L98l72D95d46C18c78R99r27R89r76R87r65R99r59D65d65R12r98R70r30R66r49D61d26C60c53L81l42D74d26A32a73R25r50R28r33D93d40F96f59D77d71C33c34L70l74L48l42L44l80L69l90L93l80D72d63L29l65L100l44L72l74D64d87F82f74R31r91D21d60L77l65L66l29L79l75L76l84L70l69D75d28F64f92R71r99R35r83R32r91R65r29D72d30F87f77D74d33F81f54L65l94L21l69D33d52C72c64L68l94D99d64R37r60R49r29R98r35D35d60C25c28R60r64D32d46L94l34L37l99L44l80D28d52F34f94R62r69D41d28C82c33L37l91L83l26L63l82L30l60L60l30D21d46R92r63R79r50R86r95D89d65F54f91R70r28R92r50R17r42R34r91D59d86A66a59R45r53R25r86R80r66R83r77R92r30D54d37C98c79L46l94L57l62L95l50L48l51L93l75D69d79L59l46D97d26R70r68R24r57D87d86L54l82L39l93L13l61L40l82L62l50D76d63R74r97R37r69D86d28C36c41D28d50A20a42L99l69D60d40L35l77L73l100L44l74L45l55L25l56D41d76R90r61R91r94R81r59D67d36F39f49R96r53D52d47A31a52R58r89R100r26R68r48R81r37R84r96D88d54C58c93L73l65L67l76L57l49L81l100L65l33D35d34R25r55R76r60R47r88D26d42R14r64D30d84C68c56L75l28L63l33L19l98D87d96L93l29L34l92L96l56D80d61A100a35R100r39R81r64R80r54R68r26D94d38C17c94L94l28D45d37A38a99R36r48R79r96R22r75R45r97R34r77D97d91R61r50R46r27R54r86D12d35D15d45F23f56L69l76L73l79D31d48R20r79R46r37R49r47R45r27D57d43F58f48R20r56D68d85C85c72R89r96R34r43D99d72C99c37L48l50L72l89L97l77L55l79L64l89D47d95L13l94D89d56L76l41D41d78C31c86D45d96F45f63L12l36L19l41L88l80L13l81L21l59D77d48R23r89R93r67R12r90R48r62D60d79L47l87L96l90D54d77R93r56R32r69R42r57D46d73C100c87R27r95D68d49L50l57D85d99R24r90R72r67R29r33R54r32D29d91C33c48L89l63L53l28L41l35L99l29L69l99D33d45C28c85L30l59L20l42L53l82D22d78D61d56L80l26L85l89L81l47L64l31L65l37D83d76R59r38R48r77R59r77D64d74L81l60L55l66L46l56L62l72L25l25D44d77R13r71R27r69R97r96D60d43D81d78L92l34D13d49C25c27L54l77L22l33L23l83L27l77L15l64D12d72L42l58D23d91F100f25R64r60R54r68D47d67C100c82R69r89R92r60R28r37R46r90D"]]}
');
INSERT INTO public.schema_version VALUES (1);
INSERT INTO public.spans VALUES ('2026-12-21/0c57ea8148c9/sprint//', '', 2);
INSERT INTO public.spans VALUES ('all/0c57ea8148c9/sprint//', '', 2);
INSERT INTO public.spans VALUES ('contest/ccdf2cd8464d36af', '', 1);
INSERT INTO public.tables VALUES ('all/0c57ea8148c9/sprint//', 1798276626301, '{"rules":"modern","fingerprint":"0c57ea8148c9","mode":"sprint","day":null,"seed":null,"by":"time"}');
ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_key PRIMARY KEY (id, player);
ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_key PRIMARY KEY (ranking, rank_key);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_key PRIMARY KEY (code);
ALTER TABLE ONLY public.contests
    ADD CONSTRAINT contests_key PRIMARY KEY (id);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_key PRIMARY KEY (device, name_key);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_key PRIMARY KEY (id);
ALTER TABLE ONLY public.known
    ADD CONSTRAINT known_key PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_key PRIMARY KEY (id);
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_key PRIMARY KEY (id);
ALTER TABLE ONLY public.spans
    ADD CONSTRAINT spans_key PRIMARY KEY (ranking, first_key);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_key PRIMARY KEY (ranking);
CREATE INDEX battles_by_player_date ON public.battles USING btree (player, date);
CREATE INDEX bests_by_player_ranking ON public.bests USING btree (player, ranking);
CREATE INDEX contests_by_maker ON public.contests USING btree (maker);
CREATE INDEX devices_by_player ON public.devices USING btree (player);
CREATE INDEX games_by_player_ranking_rank_key ON public.games USING btree (player, ranking, rank_key);
CREATE INDEX games_by_player_week_rank_key ON public.games USING btree (player, week, rank_key);
CREATE INDEX tables_by_played ON public.tables USING btree (played);
