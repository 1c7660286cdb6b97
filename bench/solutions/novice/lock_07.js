function solution(key, lock) {
    var answer = false;
    var m = key.length, n = lock.length;
    var keys = [key];
    for(var i=0; i<3; i++){
        var prev = keys[i];
        keys.push(prev.map((row, a) => row.map((v, b) => prev[m-1-b][a])));
    }
    // 홈 개수
    var holes = lock.flat().filter(v => v == 0).length;

    keys.forEach(function(k){
        for(var sx=-m; sx<n; sx++){
            for(var sy=-m; sy<n; sy++){
                var fill = 0, crash = 0;
                for(var a=0; a<m; a++){
                    for(var b=0; b<m; b++){
                        if(sx+a<0 || sy+b<0 || sx+a>=n || sy+b>=n) continue;
                        if(k[a][b] == 0) continue;
                        if(lock[sx+a][sy+b] == 0) fill++;
                        else crash++;
                    }
                }
                if(fill == holes && crash == 0){
                    return true;
                }
            }
        }
    });
    return answer;
}
