document.title = 'Fangkuai';
